import pytest

from pylib.api.endpoints import Params
from pylib.errors import InputError


def test_parameters_are_read_from_text_or_from_json():
    params = Params({"a": " ４ ", "b": 5, "on": "1", "off": False, "gone": None})
    assert [params.integer(name, 9, 0, 9) for name in ("a", "b", "gone")] == [4, 5, 9]
    assert [params.flag(name) for name in ("on", "off", "gone")] == [True, False, False]


@pytest.mark.parametrize("text", ["", "x", "1.5", "-1", "10", "1_0", "0,1", "9" * 5000])
def test_a_bad_number_names_its_parameter_and_its_range(text):
    with pytest.raises(InputError, match="“step” must be a whole number from 0 to 9"):
        Params({"step": text}).integer("step", 0, 0, 9)


def test_a_bad_choice_lists_the_good_ones():
    with pytest.raises(InputError, match=r"“rules” can't be “poker”\. The choices are: a, b"):
        Params({"rules": "poker"}).choice("rules", "a", ["a", "b"])


def test_a_number_may_have_its_thousands_marked():
    assert Params({"n": "10,000"}).integer("n", 0, 0, 10**6) == 10_000

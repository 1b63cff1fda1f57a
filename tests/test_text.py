import pytest

from pylib.errors import InputError
from pylib.text import decode, excerpt, normalise


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp949"]
)
def test_files_are_read_however_they_were_saved(encoding):
    assert decode("3\r\n１ 2 // 현우".encode(encoding)) == "3\r\n１ 2 // 현우"


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"PK\x03\x04\x14\0\0\0"])
def test_other_files_are_refused(data):
    with pytest.raises(InputError, match="isn't a text file"):
        decode(data)


def test_lookalikes_become_ascii():
    assert normalise("\ufeff−１２，\u00a03\u3000–4\r\n5\r6") == "-12, 3 -4\n5\n6"


def test_a_power_is_not_read_as_digits():
    assert normalise("2²") == "2²"


def test_an_excerpt_is_short_and_holds_no_terminal_codes():
    assert excerpt("\x1b[2J" + "x" * 99) == "\ufffd[2J" + "x" * 20 + "…"

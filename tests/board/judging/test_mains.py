"""What is put around a class or after a function makes a right program, in every layout."""

import subprocess
import sys

import pytest

from pylib.board.judging.formats import FORMATS, InputLayout
from pylib.board.judging.mains import main_to_add, solution_method, whole_program
from pylib.grading.runner import Crash
from pylib.grading.sources import CodeLanguage, language_of
from tests.browser.program_screen import SAMPLES

LAYOUTS = {format.layout: format for format in FORMATS.values()}
BOARDS = [(4, -7, 9), (5,), (1, 2)]
# Each answers with the last number, which shows that the whole row was read.
LAST_NUMBER = {
    "function.py": "def solve(numbers):\n    return numbers[-1]\n",
    "class.py": "class Solution:\n  def last(self, v: List[int]): print(1); return v[-1]\n",
    "function.cpp": "#include <vector>\nint last(const std::vector<int>& v) { return v.back(); }\n",
    "class.cpp": 'struct Solution { int last(vector<int> v) { printf("1"); return v.back(); } };',
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(
    "name",
    [pytest.param(name, marks=[pytest.mark.extra] * ("cpp" in name)) for name in LAST_NUMBER],
)
def test_the_added_lines_read_the_layout(name, layout, tmp_path):
    format, code = LAYOUTS[layout], LAST_NUMBER[name]
    boards = BOARDS[: format.most_cases]
    (tmp_path / name).write_text(
        whole_program(code + (main_to_add(code, layout) or ""), layout).text
    )
    command = [sys.executable, name]
    if name.endswith(".cpp"):
        subprocess.run(["g++", name], cwd=tmp_path, check=True)
        command = ["./a.out"]
    output = subprocess.check_output(command, input=format.write(boards), text=True, cwd=tmp_path)
    assert output.split() == [str(board[-1]) for board in boards]


@pytest.mark.parametrize("name", ["function.py", "function.cpp"])
def test_a_lone_function_is_refused(name):
    with pytest.raises(Crash) as refusal:
        whole_program(LAST_NUMBER[name], InputLayout.CASES)
    assert "nothing" in refusal.value.accident.message.text()


@pytest.mark.parametrize(
    "code",
    [
        "def main():\n    print(input())\nif __name__ == '__main__':\n    main()",
        "class Solution:\n    def f(self, v): return 1\nprint(Solution().f(input()))",
        "class Solution { int f(vector<int>& v) {} };\nint main() {\n cin >> n;\n}",
        "def broken(:",
    ],
)
def test_a_whole_program_gets_nothing_added(code):
    assert whole_program(code, InputLayout.CASES).text == code


def test_a_helper_is_not_taken_for_the_solution():
    code = "class Solution { int win(vector<int> v) { sum(v); } int sum(vector<int> v) {} };"
    assert solution_method(code).name == "win"


def test_every_sample_and_its_first_half_are_told_apart():
    for name, sample in SAMPLES.items():
        expected = CodeLanguage.CPP if name.endswith(".cpp") else CodeLanguage.PYTHON
        code = sample.code.partition("\n")[2]
        assert (name, language_of(code), language_of(code[: len(code) // 2])) == (
            name,
            expected,
            expected,
        )

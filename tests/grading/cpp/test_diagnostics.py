"""Errors are read from what the real g++ prints. The browser's tests do the same for Clang."""

import os
import subprocess

import pytest

from pylib.grading.cpp.diagnostics import compile_accident, other_standard


@pytest.mark.parametrize(
    ("source", "line", "words"),
    [
        ("int main() {\n  /* 합 */ return sum;\n}", 2, "'sum'"),
        ("#include <nothing.h>", 1, "nothing.h"),
        (
            "#include <utility>\nint main() {\n  const int a = 1;\n  std::exchange(a, 2);\n}",
            4,
            "read-only",
        ),
        ("int solve(int);\nint main() { return solve(1); }", None, "solve(int)"),
    ],
    ids=["plain", "fatal", "inside a header", "from the linker"],
)
def test_the_first_error_is_placed_in_the_students_file(source, line, words, tmp_path):
    (tmp_path / "a b.cpp").write_text(source, encoding="utf-8")
    plain = {**os.environ, "LC_ALL": "C"}
    done = subprocess.run(["g++", "a b.cpp"], cwd=tmp_path, env=plain, capture_output=True)
    accident = compile_accident(done.stderr.decode(errors="replace"), "a b.cpp", source)
    assert accident.line == line
    assert words in accident.error


@pytest.mark.parametrize(
    ("source", "standard"),
    [
        ("ranges::sort(v);", "gnu++20"),
        ("if (memo.contains(key)) {}", "gnu++20"),
        ("void chmax(auto& a) {}", "gnu++20"),
        ("auto f = [&](this auto&& f, int i) {};", "gnu++2b"),
        ("for (auto x : v) {} auto f = [&](auto self) {}; // ranges", None),
        ("int ranges = 0, span = 2", None),
    ],
)
def test_a_newer_standard_is_tried_only_for_code_that_shows_it(source, standard):
    assert other_standard("error: expected ';'", source) == standard

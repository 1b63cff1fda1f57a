"""The rewriting of source text. g++ is the witness that it changes nothing on a 64-bit machine."""

import subprocess

import pytest

from pylib.grading.cpp.portable import renamed, widened, with_arrays_zeroed, with_typed_main
from pylib.grading.cpp.remedies import Attempt, is_browsers_limit
from scripts.sitebuild.tools import ROOT


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("unsigned long int x;", "unsigned long long int x;"),
        ("long const y = 10l + 0x1FUL;", "long long const y = 10LL + 0x1FULL;"),
        ("#define int long\nlong x;", "#define int long long\nlong long x;"),
        ("std::size_t n = LONG_MAX;", "std::__wide_size_t n = LLONG_MAX;"),
        ('scanf("%ld %lld %5lu %lf", a);', 'scanf("%lld %lld %5llu %lf", a);'),
        ("return (x).size();", "return __wide((x).size());"),
        ("#define sz(x) (int)(x).size()\n", "#define sz(x) (int)__wide((x).size())\n"),
        ("#define sz(x) (x).size()\n", "#define sz(x) __wide((x).size())\n"),
        ("a - this->b[f(i)].c->size()", "a - __wide(this->b[f(i)].c->size())"),
        ("a[a.size() - 1].size()", "__wide(a[__wide(a.size()) - 1].size())"),
    ],
)
def test_what_has_64_bits_on_a_judge_gets_them(source, expected):
    assert widened(source) == expected


@pytest.mark.parametrize(
    "source",
    [
        "long long a; long double b; long int long c; long\nlong d = 1LL + 1.5L;",
        '// long\n/* long */ puts("long"); char c = \'"\'; auto r = R"x(a "long)x"; int belong;',
    ],
)
def test_the_rest_is_left_alone(source):
    assert widened(source) == source


def test_a_rewritten_program_prints_what_it_did(tmp_path):
    source = """#include <bits/stdc++.h>
        using namespace std;
        main() {
            vector<long> data(1, 3000000000L);
            int n = 2, row[n] = {0}, table[n][n] = {{0}};
            long back = data.size() - 2;
            printf("%ld %ld %zu %d", data[0] * 2, back, data.size(), row[1] + table[1][1]);
        }""".replace("bits/stdc++.h>", "cstdio>\n#include <vector>")
    rewritten = widened(renamed(with_arrays_zeroed(with_typed_main(source), [6]), ["data"]))
    assert rewritten.count("\n") == source.count("\n")
    assert "signed main" in rewritten and "memset(table" in rewritten and "data__own" in rewritten
    prelude = ROOT / "web" / "cpp" / "sysroot" / "prelude.h"
    command = ["g++", "-include", prelude, "-x", "c++", "-", "-o", tmp_path / "a.out"]
    subprocess.run(command, input=rewritten, text=True, check=True)
    assert subprocess.check_output(tmp_path / "a.out") == b"6000000000 -1 1 0"


def test_a_name_is_changed_only_where_a_judge_would_allow_it():
    def remedy(include, name):
        printed = f"main.cpp:2:1: error: reference to '{name}' is ambiguous"
        return Attempt(f"#include <{include}>\nint {name};").remedied(printed)

    assert remedy("cstdio", "count").source.endswith("int count__own;")
    assert remedy("bits/stdc++.h", "data").source.endswith("int data__own;")
    assert remedy("bits/stdc++.h", "count") is None
    assert remedy("iostream", "left") is None


@pytest.mark.parametrize(
    ("printed", "is_limit"),
    [
        ("main.cpp:1:1: error: no member named '_Find_first' in 'std::bitset<9>'", True),
        ("main.cpp:1:1: error: use of undeclared identifier 'setrlimit'", True),
        ("wasm-ld: error: main.bc: undefined symbol: fork", True),
        ("wasm-ld: error: main.bc: undefined symbol: solve(int, int)", False),
        ("main.cpp:1:1: fatal error: 'windows.h' file not found", False),
        ("main.cpp:1:1: error: use of undeclared identifier 'memo'", False),
    ],
)
def test_what_the_toolchain_lacks_is_not_held_against_the_program(printed, is_limit):
    assert is_browsers_limit(printed) is is_limit

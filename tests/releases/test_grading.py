"""What ``check``, ``judge``, ``solve`` and a pack's ``grade`` said in release 1.0.0.

Each entry of ``1.0.0/grading.json`` is what the function of that name in ``OBSERVED`` returned
when it was run against a checkout of that release.
"""

import csv
import io
import json
import re
import subprocess
import sys
from functools import partial
from hashlib import sha256
from pathlib import Path

import pytest

import pylib
from pylib.board.judging.formats import FORMATS
from pylib.board.judging.suites import KINDS, make_test
from pylib.exercises import Exercise, Stage, Trial, grade
from tests.board.judging.programs import CPP_ALGOSPOT, CPP_CSES, cpp
from tests.exercises.solutions import LISTED, report_on

RECORDED = Path(__file__).parent / "1.0.0" / "grading.json"


def digest(value):
    return sha256(json.dumps(value).encode()).hexdigest()[:16]


def command(*arguments, stdin=""):
    done = subprocess.run(
        [sys.executable, "-X", "utf8", "-m", "pylib", *map(str, arguments)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        cwd=Path(pylib.__file__).parent.parent,
    )
    return [f"status {done.returncode}", *(done.stdout + done.stderr).splitlines()]


def uncounted(text):
    """Cases have been added since, to catch wrong solutions that used to pass."""
    return re.sub(r'(All |테스트 |"cases": )[0-9,]*[0-9]', r"\1N", text)


def shown(report):
    """A report as a student reads it. The Korean and the details are in a digest."""
    failure = report.failure
    said = [report.message, *report.notes, *filter(None, [failure and failure.cause])]
    details = [
        [uncounted(message.text("ko")) for message in said],
        [(stage.name.text(), stage.state.value) for stage in report.stages],
        failure and (failure.input, failure.link and (failure.link.route, failure.link.params)),
        report.accident and (report.accident.kind.value, report.accident.line),
        report.output,
    ]
    lines = [f"{report.verdict.value} {report.score}", *(uncounted(each.text()) for each in said)]
    if failure:
        lines.append(f"{failure.call}: {failure.actual}, not {failure.expected}")
    return [*lines, digest(details)]


def graded(name, _folder):
    return shown(report_on(LISTED[name].slug, LISTED[name].code))


class Double(Exercise):
    """Uses every member that the manual lists."""

    function = "double"
    step_limit = 50

    def stages(self):
        return [Stage("Small", [[1], [2]]), Stage({"en": "Large", "ko": "큰 수"}, [[90]], points=3)]

    def expected(self, case):
        return 2 * case[0]

    def smaller(self, case):
        return [[case[0] // 2], [case[0] - 1]] if case[0] else []

    def cause(self, failed, passed, retry):
        assert isinstance(failed, Trial)
        trials = (failed, *passed, retry([3]))
        return str([(trial.case, trial.result, trial.passed) for trial in trials])


def packed(code, _folder):
    return shown(grade(Double(), code))


def checked(name, options, folder):
    (folder / "mine.py").write_text(LISTED[name].code, encoding="utf-8")
    return [*map(uncounted, command("check", LISTED[name].slug, folder / "mine.py", *options))]


def tabulated(folder):
    (folder / "kim_find_element.py").write_text(LISTED["find-element/walks"].code)
    (folder / "lee_minimax.py").write_text("def solve(:")
    (folder / "essay.pdf").write_text("")
    status, *lines = command("check", "all", folder)
    # Columns have been added since, after these seven.
    csv.writer(table := io.StringIO()).writerows(row[:7] for row in csv.reader(lines))
    return [status, *table.getvalue().splitlines()]


def judged(name, edits, options, folder):
    """How many cases fit in a run depends on the machine, so the tallies are left out."""
    program = cpp(folder, CPP_CSES if name == "cses" else CPP_ALGOSPOT, edits)
    status, *lines = command("judge", "--format", name, *options, "--", *program)
    if "--json" not in options:
        return [status, *lines]
    result = json.loads(lines[0])
    return [status, result | dict.fromkeys(["cases", "runs", "slowest_seconds"])]


def solved(name, _folder):
    format = FORMATS[name]
    texts = [format.write(make_test(format, kind, 7)) for kind in KINDS]
    return [digest(texts), digest(command("solve", "--format", name, stdin=texts[0]))]


_DISCARDS_THE_LAST = {"if (e - s >= 2) ": ""}
_NEVER_CLEARS = {"for (auto &row": "if (!c) for (auto &row"}
_EXITS = {"sum total = 0;": 'sum total = 0; if (n > 300) return fputs("full", stderr), 3;'}

OBSERVED = {
    **{f"grade {name}": partial(graded, name) for name in LISTED},
    "pack right": partial(packed, "double = lambda n: n + n"),
    "pack wrong": partial(packed, "double = lambda n: min(n + n, 20)"),
    "pack slow": partial(packed, "double = lambda n: sum(2 for _ in range(n))"),
    "pack leftover": partial(packed, "def double(n, seen=[]): seen += [n]; return 2 * sum(seen)"),
    "pack missing": partial(packed, "print('hello')"),
    "check text": partial(checked, "minimax/discards_the_last", []),
    "check korean": partial(checked, "find-element/walks", ["--lang", "ko"]),
    "check json": partial(checked, "find-element/walks", ["--json"]),
    "check json accepted": partial(checked, "find-element/model", ["--json"]),
    "check csv": tabulated,
    "judge text": partial(judged, "algospot", _DISCARDS_THE_LAST, []),
    "judge leftover": partial(judged, "algospot", _NEVER_CLEARS, ["--lang", "ko"]),
    "judge json": partial(judged, "cses", {"long long sum": "int sum"}, ["--json"]),
    "judge crash": partial(judged, "cses", _EXITS, ["--json"]),
    "judge not started": lambda _folder: command("judge", "--json", "--", "./absent"),
    **{
        f"solve {name}": partial(solved, name)
        for name in ("algospot", "cses", "atcoder", "boj", "leetcode")
    },
}


# These keep their verdict and score. Their cause is now exact, or their cases are better.
_CORRECTED = (
    "number-game/small_infinity",
    "player/looks_four_ahead",
    "build-a-deque/model",
    "card-round/only_neighbours",
    "card-round/pair_in_one_hand",
)
# These take seconds each, and the commands' own tests cover the same ground.
_SLOW = ("judge leftover", "judge json", "judge crash", "check korean", "check json accepted")


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=[pytest.mark.extra] * (name in _SLOW)) for name in OBSERVED]
)
def test_it_says_what_it_said(name, tmp_path):
    said, recorded = (
        OBSERVED[name](tmp_path),
        json.loads(RECORDED.read_text(encoding="utf-8"))[name],
    )
    held = slice(1 if name.removeprefix("grade ") in _CORRECTED else None)
    assert said[held] == recorded[held]

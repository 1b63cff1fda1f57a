"""The judge's screen: an input, its right output, and the first difference from a student's."""

from __future__ import annotations

from binascii import b2a_base64

from pylib.api.board.setup import has_discards
from pylib.api.endpoints import Params, endpoint
from pylib.board.judging import suites
from pylib.board.judging.causes import wrong_answer_cause
from pylib.board.judging.formats import DEFAULT_FORMAT, FORMATS, Format
from pylib.board.judging.inputs import MAX_CASES
from pylib.board.judging.jobs import Job
from pylib.board.judging.links import unpack
from pylib.board.judging.outputs import answers_in, first_difference, output_lines, printing_cause
from pylib.board.reading import read_board
from pylib.board.rules import MAX_PLAY_SIZE, MAX_SIZE
from pylib.errors import InputError
from pylib.messages import Message
from pylib.text import excerpt

_SLICE_SECONDS = 0.02
_PAGE_SIZE = 10
_MOST_EVIDENCE = 200

# The latest job alone, by its name. The page sends the text again if it finds the job gone.
_latest: dict[str, Job] = {}


def _format(params: Params) -> Format:
    """A take-only board that comes from another tab needs a format that poses its game."""
    default = DEFAULT_FORMAT if has_discards(params) else "cses"
    return FORMATS[params.choice("format", default, FORMATS)]


@endpoint
def source(params: Params) -> dict[str, object]:
    """The formats, and the input that a link describes without spelling it out."""
    format = _format(params)
    if "boards" in params:
        text = format.write(unpack(params.text("boards")))
    elif "numbers" in params:
        text = format.write([read_board(params.text("numbers"), MAX_SIZE)])
    elif "test" in params:
        kind = params.choice("test", "", suites.KINDS)
        text = format.write(suites.make_test(format, kind, params.seed(1)))
    else:
        text = format.write(suites.example(format))
    return {
        "text": text,
        "format": format.name,
        "title": format.title,
        "discards": format.discards,
        "about": Message(
            f"judge.about.{format.name}",
            size=format.limits.size,
            low=format.limits.low,
            high=format.limits.high,
        ),
        "formats": {name: other.title.split()[0] for name, other in FORMATS.items()},
        "kinds": suites.KINDS,
    }


@endpoint
def read_file(params: Params) -> str:
    return params.file("file").replace("\r\n", "\n").replace("\r", "\n")


@endpoint
def archive(params: Params) -> str:
    return b2a_base64(suites.archive(_format(params), params.seed(1)), newline=False).decode()


@endpoint
def view(params: Params) -> dict[str, object]:
    """One slice of the job that ``job`` names. Call it again until the answer has ``output``.

    Send ``text`` only when the answer is ``needsText``, since it can be megabytes long.
    """
    name = f"{_format(params).name} {params.text('job')}"
    if "text" in params:
        _latest.clear()
        _latest[name] = Job(params.text("text"), _format(params))
    if name not in _latest:
        return {"needsText": True}
    job = _latest[name]
    try:
        if not job.advance(_SLICE_SECONDS):
            return {"progress": job.progress}
    except InputError:
        _latest.clear()
        raise
    return _results(job, params)


def _results(job: Job, params: Params) -> dict[str, object]:
    output = params.text("output")
    given = list(output_lines(output).values())
    difference = first_difference(job.lines, output) if given else None
    pages = -(-len(job.cases) // _PAGE_SIZE)
    page = min(params.integer("page", 0, 1, MAX_CASES), pages)
    page = page or (difference.case if difference else 0) // _PAGE_SIZE + 1
    shown = range(len(job.cases))[(page - 1) * _PAGE_SIZE : page * _PAGE_SIZE]
    return {
        "output": "".join(f"{line}\n" for line in job.lines),
        "count": len(job.cases),
        "warning": _past_the_judges_limits(job),
        "page": page,
        "pages": pages,
        "rows": [_row(job, index, given) for index in shown],
        "compared": bool(given),
        "difference": difference.message if difference else None,
        "wrongRow": _row(job, difference.case, given) if difference else None,
        "cause": _cause(job, output) if difference else None,
    }


def _row(job: Job, index: int, given: list[str]) -> dict[str, object]:
    board = job.cases[index]
    return {
        "case": index + 1,
        "size": len(board),
        "numbers": board[:MAX_PLAY_SIZE],
        "answer": job.lines[index],
        "given": excerpt(given[index]) if index < len(given) else None,
        "right": given[index : index + 1] == job.lines[index : index + 1],
    }


def _past_the_judges_limits(job: Job) -> Message | None:
    limits = job.format.limits
    for case, board in enumerate(job.cases, start=1):
        if len(board) > limits.size or min(board) < limits.low or max(board) > limits.high:
            return Message("judge.past_limits", case=case, title=job.format.title)
    return None


def _cause(job: Job, output: str) -> Message | None:
    format, given = job.format, answers_in(output, len(job.cases))
    if (printing := printing_cause(job.lines, output)) or given is None:
        return printing
    # Looking for a cause solves the boards again, so leave out those that would take long.
    evidence = [
        (board, answer)
        for board, answer in zip(job.cases[:_MOST_EVIDENCE], given, strict=False)
        if len(board) <= MAX_PLAY_SIZE or (len(job.cases) == 1 and not format.discards)
    ]
    return wrong_answer_cause(dict(evidence), format.discards, format.report)

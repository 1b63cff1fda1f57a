"""Write files so that a failure leaves the old ones whole. Whatever we write goes through here.

Each file is first written as a draft beside its target, and then moved into place in one step.
"""

from __future__ import annotations

import os
import shutil
import zlib
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path

from pylib.errors import InputError

DRAFTS = ".bothends-*.draft"


def save(path: Path, data: bytes) -> None:
    """Replace a file in one step, or raise an ``InputError`` that says why not.

    >>> save(Path("no-such-folder/marks.csv"), b"")  # doctest: +ELLIPSIS
    Traceback (most recent call last):
    pylib.errors.InputError: Can't write no-such-folder...marks.csv: No such file or directory.
    """
    save_all({path: data})


def save_all(files: Mapping[Path, bytes]) -> None:
    """Save files in the order given. None is moved until all are written, in case the disk fills.

    >>> save_all({})
    """
    with ExitStack() as stack:
        drafts = {path: stack.enter_context(_draft(path, data)) for path, data in files.items()}
        for path, draft in drafts.items():
            with explaining(path):
                draft.replace(os.path.realpath(path))


def check_writable(path: Path) -> None:
    """Fail now as ``save`` would, and not after the long work whose result is to go there."""
    with _draft(path, b"\n"):
        pass


@contextmanager
def explaining(path: Path) -> Iterator[None]:
    """Turn the system's refusal into a sentence about this path."""
    try:
        yield
    except OSError as error:
        raise InputError("core.error.unwritable", path=str(path), reason=error.strerror) from error


@contextmanager
def _draft(path: Path, data: bytes) -> Iterator[Path]:
    target = Path(os.path.realpath(path))  # A link stays a link.
    # The target's own name may be too long to add to.
    pattern = DRAFTS.replace("*", f"{zlib.crc32(os.fsencode(target.name)):08x}-*")
    draft = target.with_name(pattern.replace("*", str(os.getpid())))
    with explaining(path), ExitStack() as stack:
        if target.exists():
            if not target.is_file():
                raise InputError("core.error.not_a_file", path=str(path))
            target.open("r+b").close()  # Fails if it is read-only, or open in Excel on Windows.
        for left_by_a_killed_run in target.parent.glob(pattern):
            left_by_a_killed_run.unlink(missing_ok=True)
        stack.callback(draft.unlink, missing_ok=True)
        with draft.open("xb") as file:
            if target.exists():
                shutil.copymode(target, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        yield draft

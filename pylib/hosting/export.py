"""Write exports, without ever deleting or overwriting a file that someone else wrote."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from pylib.errors import InputError

# Lists each file that an export wrote, with its hash, so that the next one knows its own.
RECORD = "bothends-files.json"

# Written last, so that a visitor never meets a page whose files aren't there yet.
_ENTRY_POINTS = ("index.html", "sw.js")


def _recorded_files(folder: Path) -> dict[str, str]:
    """The files that the last export to this folder wrote, each with its hash."""
    path = folder / RECORD
    if not path.exists():
        return {}
    try:
        return dict(json.loads(path.read_bytes())["written by bothends"])
    except (ValueError, KeyError, TypeError) as error:
        raise InputError("hosting.not_ours", path=str(path)) from error


def write_folder(files: Mapping[str, bytes], folder: Path) -> None:
    """Write a site, in place of an earlier export. If any file is in the way, write nothing."""
    with _explaining(folder):
        recorded = _recorded_files(folder)
        wanted = {name: _hash(data) for name, data in files.items()}
        present = {name: _hash_on_disk(folder, name) for name in (*wanted, *recorded, RECORD)}
        if present[RECORD] == "":
            raise InputError("hosting.not_ours", path=str(folder / RECORD))
        for name in wanted:
            if present[name] not in (None, wanted[name], recorded.get(name)):
                raise InputError("hosting.not_ours", path=str(folder / name))

        for name in sorted(wanted, key=lambda name: (name in _ENTRY_POINTS, name)):
            if present[name] != wanted[name]:
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / name).write_bytes(files[name])
        for name in recorded.keys() - wanted.keys():
            if present[name] and present[name] == recorded[name]:
                (folder / name).unlink()
                with suppress(OSError):
                    (folder / name).parent.rmdir()
        # A file that was already there, and happened to be the same, is still its owner's.
        ours = {name: wanted[name] for name in wanted if name in recorded or not present[name]}
        record = json.dumps({"written by bothends": ours}, indent=1, sort_keys=True)
        (folder / RECORD).write_text(record, encoding="utf-8")


def write_file(path: Path, data: bytes, signature: bytes) -> None:
    """Write a one-file export. A file already there must hold ``signature``, as ours do."""
    with _explaining(path):
        if path.is_symlink() or (path.exists() and signature not in path.read_bytes()):
            raise InputError("hosting.not_ours", path=str(path))
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)


def _hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _hash_on_disk(folder: Path, name: str) -> str | None:
    """None if nothing is there, and "" for what can't be ours: a folder, a link, a way out."""
    path = folder / name
    if ".." in path.parts[len(folder.parts) :] or Path(name).is_absolute():
        return ""
    if path.resolve() != folder.resolve() / name:
        return ""
    if not path.exists():
        return "" if any(parent.is_file() for parent in path.parents) else None
    return _hash(path.read_bytes()) if path.is_file() else ""


@contextmanager
def _explaining(target: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        path = str(error.filename or target)
        raise InputError("hosting.unwritable", path=path, reason=error.strerror) from error

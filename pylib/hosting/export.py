"""Write exports, without ever deleting or overwriting a file that someone else wrote."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from pylib.errors import InputError
from pylib.saving import DRAFTS, explaining, save, save_all

# Lists each file that an export wrote, with its hash, so that the next one knows its own.
RECORD = "bothends-files.json"

_WRITTEN = "written by bothends"
# Recorded before any file is replaced, so that an export that was stopped can be run again.
_PLANNED = "being written"

# Moved last, so that a visitor never meets a page whose files aren't there yet.
_ENTRY_POINTS = ("index.html", "sw.js")

Hashes = dict[str, str]


def write_folder(files: Mapping[str, bytes], folder: Path) -> None:
    """Write a site, in place of an earlier export. If any file is in the way, write nothing."""
    with explaining(folder):
        if folder.is_file():
            raise InputError("hosting.not_ours", path=str(folder))
        written, planned = _read_record(folder)
        wanted = {name: _hash(data) for name, data in files.items()}
        present = {name: _hash_on_disk(folder, name) for name in {*wanted, *written, *planned}}
        ours = {
            name: found
            for name, found in present.items()
            if found and found in (written.get(name), planned.get(name))
        }
        changes = {name: wanted[name] for name in wanted if present[name] != wanted[name]}
        for name in changes:
            if present[name] is not None and name not in ours:
                raise InputError("hosting.not_ours", path=str(folder / name))
        outdated = ours.keys() - wanted.keys()
        if not changes and not outdated and not planned and ours == written:
            return

        for draft in (*folder.glob(DRAFTS), *folder.glob(f"assets/**/{DRAFTS}")):
            draft.unlink(missing_ok=True)
        contents = {folder / RECORD: _record({_WRITTEN: ours, _PLANNED: changes})}
        for name in sorted(changes, key=lambda name: (name in _ENTRY_POINTS, name)):
            contents[folder / name] = files[name]
        for parent in {path.parent for path in contents}:
            parent.mkdir(parents=True, exist_ok=True)
        save_all(contents)

        for name in outdated:
            (folder / name).unlink()
            with suppress(OSError):
                (folder / name).parent.rmdir()
        # A file that was already there, and happened to be the same, is still its owner's.
        claimed = {name: wanted[name] for name in wanted if name in ours or name in changes}
        save(folder / RECORD, _record({_WRITTEN: claimed}))


def write_file(path: Path, data: bytes, signature: bytes) -> None:
    """Write a one-file export. A file already there must hold ``signature``, as ours do."""
    with explaining(path):
        if path.is_symlink() or (path.is_file() and signature not in path.read_bytes()):
            raise InputError("hosting.not_ours", path=str(path))
        path.parent.mkdir(parents=True, exist_ok=True)
    save(path, data)


def _read_record(folder: Path) -> tuple[Hashes, Hashes]:
    """What the last export to this folder wrote, and what it was still to write, if it stopped."""
    found = _hash_on_disk(folder, RECORD)
    if found is None:
        return {}, {}
    with suppress(ValueError, KeyError, TypeError):
        record = json.loads((folder / RECORD).read_bytes()) if found else {}
        return dict(record[_WRITTEN]), dict(record.get(_PLANNED, {}))
    raise InputError("hosting.not_ours", path=str(folder / RECORD))


def _record(lists: dict[str, Hashes]) -> bytes:
    return json.dumps(lists, indent=1, sort_keys=True).encode()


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

"""The files that were handed in, with ZIP files opened. One that can't be read says why."""

from __future__ import annotations

import io
import os
import unicodedata
import zlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from pylib.errors import InputError
from pylib.messages import Message
from pylib.text import decode_name, read_start

MAX_FILE_BYTES = 16_000_000
MAX_FILES = 10_000
MAX_INNER_FILES = 200  # In a ZIP inside a ZIP, which is one student's.

# Code packs to a fifth or so. A bomb packs to a thousandth.
_MAX_RATIO = 100
_HARMLESS_BYTES = 100_000
_CLUTTER = ("__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini")
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_DAMAGE = (
    BadZipFile,
    zlib.error,
    EOFError,
    ValueError,
    OverflowError,
    NotImplementedError,
    OSError,
)


@dataclass(frozen=True, slots=True)
class HandedFile:
    """``path`` has "/" between its parts, and goes through a ZIP as it does through a folder.

    ``read`` gives the bytes or raises an ``InputError``, and works until the next file is asked
    for. ``share`` is how far through all the files this one is, from 0 to 1.
    """

    path: str
    read: Callable[[], bytes]
    share: float = 0


def on_disk(name: str, path: Path) -> HandedFile:
    """A file under the name that it is to be listed by."""
    if any("\udc80" <= char <= "\udcff" for char in name):  # Unzipped with no regard to encoding.
        name = decode_name(os.fsencode(name))
    return HandedFile(_composed(name), partial(_read_disk, path))


def unpacked(files: Iterable[tuple[str, Path]]) -> Iterator[HandedFile]:
    """Each named file, or the files in it if it is a ZIP, in order and without the clutter."""
    found = [(on_disk(name, path), path) for name, path in files]
    kept = sorted((pair for pair in found if not _is_clutter(pair[0].path)), key=_order)
    for done, (file, path) in enumerate(kept):
        if path.exists() and not path.is_file():  # Reading a pipe or a device might never end.
            yield HandedFile(file.path, partial(_refuse, Message("grader.error.file_type")))
            continue
        for each in _in_zip(file.path, path, depth=1) if is_zip(file.path) else [file]:
            yield HandedFile(each.path, each.read, (done + each.share) / len(kept))


def is_zip(path: str) -> bool:
    return path.lower().endswith(".zip")


def _in_zip(name: str, source: Path | HandedFile, depth: int) -> Iterator[HandedFile]:
    try:
        archive, members = _opened(source, depth)
    except InputError as error:
        yield HandedFile(name, partial(_refuse, error.message))
        return
    with archive:
        for done, (inner, member) in enumerate(members):
            file = HandedFile(f"{name}/{inner}", partial(_read_member, archive, member))
            for each in _in_zip(file.path, file, depth + 1) if is_zip(inner) else [file]:
                yield HandedFile(each.path, each.read, done / len(members))


def _opened(source: Path | HandedFile, depth: int) -> tuple[ZipFile, list[tuple[str, ZipInfo]]]:
    """A ZIP on the disk is read a file at a time, so it may be of any size."""
    if depth > 2:
        raise InputError("marking.zip.nested")
    opened = source if isinstance(source, Path) else io.BytesIO(source.read())
    try:
        archive = ZipFile(opened)
    except (FileNotFoundError, PermissionError) as error:
        raise InputError("core.error.unreadable", path=str(source), reason=error.strerror) from None
    except _DAMAGE:
        raise InputError("marking.zip.damaged") from None
    limit = MAX_FILES if depth == 1 else MAX_INNER_FILES
    # Hidden files don't count, but there is a limit to how many are looked through.
    listed = archive.infolist()[: 10 * MAX_FILES]
    named = zip(_names(listed), listed, strict=True)
    members = [(name, member) for name, member in named if not _is_clutter(name)]
    if not members or len(members) > limit or len(listed) < len(archive.infolist()):
        archive.close()
        raise InputError("marking.zip.too_many" if members else "marking.zip.empty", limit=limit)
    return archive, sorted(members, key=lambda pair: pair[0].split("/"))


def _names(members: list[ZipInfo]) -> Iterator[str]:
    """Windows writes names in its own encoding, unmarked. Together they show which it is."""
    unmarked = [each.orig_filename for each in members if not each.flag_bits & _UTF8_NAME]
    joined = "\n".join(name.replace("\n", " ").replace("\0", " ") for name in unmarked)
    decoded = iter(decode_name(joined.encode("cp437")).split("\n"))
    for member in members:
        name = member.orig_filename if member.flag_bits & _UTF8_NAME else next(decoded)
        *folders, last = _composed(name).replace("\\", "/").split("/")
        yield "/".join([*(part for part in folders if part not in ("", ".", "..")), last])


def _read_member(archive: ZipFile, member: ZipInfo) -> bytes:
    if member.flag_bits & _ENCRYPTED:
        raise InputError("marking.zip.password")
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # Others unpack with no bound.
        raise InputError("marking.zip.method")
    if member.file_size > MAX_FILE_BYTES:
        raise InputError("core.error.too_large", limit=MAX_FILE_BYTES)
    if member.file_size > max(_HARMLESS_BYTES, _MAX_RATIO * member.compress_size):
        raise InputError("marking.zip.bomb", ratio=_MAX_RATIO)
    try:
        with archive.open(member) as file:
            return file.read(member.file_size + 1)  # The size may be a lie.
    except _DAMAGE:
        raise InputError("marking.zip.damaged") from None


def _read_disk(path: Path) -> bytes:
    data = read_start(path, MAX_FILE_BYTES + 1)
    if len(data) > MAX_FILE_BYTES:
        raise InputError("core.error.too_large", limit=MAX_FILE_BYTES)
    return data


def _refuse(why: Message) -> bytes:
    raise InputError(why.key, **why.values)


def _is_clutter(path: str) -> bool:
    """A folder's own entry, what systems leave behind, or a table of marks."""
    is_hidden = any(part.startswith(".") or part in _CLUTTER for part in path.split("/"))
    return is_hidden or not path or path.lower().endswith(("/", ".csv"))


def _composed(name: str) -> str:
    return unicodedata.normalize("NFC", name)  # macOS takes Hangul apart.


def _order(pair: tuple[HandedFile, Path]) -> list[str]:
    return pair[0].path.split("/")

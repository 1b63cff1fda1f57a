"""A built site in memory, which an export can add to without Node."""

from __future__ import annotations

import gzip
import hashlib
import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pylib.errors import InputError
from pylib.hosting.export import RECORD

INSTALLED_SITE = Path(__file__).parent / "site"

CPP = "cpp."  # Begins the key of each file that the page fetches only when C++ is first used.
REPLY = "reply/"  # Begins the key of each reply that was worked out ahead. Its request follows.

DESCRIPTION = re.compile(rb'(?<=<script type="application/json" id="site">).*?(?=</script>)')
_RELEASE_LINE = re.compile(rb"\Aconst RELEASE = .*\n")


@dataclass(slots=True)
class Site:
    """``files`` maps each path to its bytes. The page reads ``description`` as ``site``."""

    files: dict[str, bytes]
    description: dict[str, Any]

    @classmethod
    def load(cls, folder: Path = INSTALLED_SITE) -> Site:
        """Read a built site, by default the one that came with the package."""
        try:
            paths = (path for path in folder.rglob("*") if path.is_file() and path.name != RECORD)
            files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
            return cls(files, description_in(files["index.html"]))
        except (OSError, KeyError) as error:
            raise InputError("hosting.no_site") from error

    def add_file(self, key: str, name: str, data: bytes) -> None:
        """Add a file that the page fetches by ``key``, under a name with its hash."""
        digest = hashlib.sha256(data).hexdigest()[:10]
        stem, _, suffix = name.partition(".")
        # A wheel's name has a meaning, so its hash goes in a folder's name instead.
        url = (
            f"assets/{digest}/{name}"
            if name.endswith(".whl")
            else f"assets/{stem}-{digest}.{suffix}"
        )
        # A gzip file ends with the size of what it holds.
        plain_size = int.from_bytes(data[-4:], "little") if name.endswith(".gz") else len(data)
        self.files[url] = data
        self.description["files"][key] = {"url": url, "size": len(data), "plainSize": plain_size}

    def take_file(self, key: str) -> bytes:
        """Remove a file that ``add_file`` added, and give its bytes."""
        return self.files.pop(self.description["files"].pop(key)["url"])

    def add_pack(self, name: str, files: dict[str, bytes]) -> None:
        """Add files for the page's Python, by their paths in its site-packages."""
        texts = {path: data.decode("latin-1") for path, data in files.items()}
        packed = gzip.compress(json.dumps(texts, ensure_ascii=False).encode(), 6, mtime=0)
        self.add_file(f"pylib.{name}", f"pylib-{name}.json.gz", packed)

    def take_pack(self, name: str) -> dict[str, bytes]:
        """Remove a pack, and give its files."""
        texts = json.loads(gzip.decompress(self.take_file(f"pylib.{name}")))
        return {path: text.encode("latin-1") for path, text in texts.items()}

    def add_wheel(self, name: str, data: bytes) -> None:
        """Add a teacher's wheel, which micropip installs when an exercise is first opened."""
        self.add_file(name, name, data)
        self.description["wheels"].append(name)
        self.set_replies({})

    def set_replies(self, replies: dict[str, str]) -> None:
        """Give the page these replies of ``pylib.api.handle``, by request, in place of any others.

        A site with a wheel gets none: only the page runs a wheel, and it may change any reply.
        """
        for key in [key for key in self.description["files"] if key.startswith(REPLY)]:
            self.take_file(key)
        if not self.description.get("wheels"):
            for number, (request, reply) in enumerate(replies.items()):
                packed = gzip.compress(reply.encode(), mtime=0)
                self.add_file(REPLY + request, f"reply{number}.json.gz", packed)

    def remove_compiler(self) -> None:
        """Leave out the C++ compiler, which is most of the site's size."""
        for key in [key for key in self.description["files"] if key.startswith(CPP)]:
            self.take_file(key)

    def stamped(self, is_preview: bool = False) -> dict[str, bytes]:
        """The files to publish, with the page and the service worker naming this release.

        A preview keeps nothing for offline use, so that a reload always asks the server.
        """
        files = {
            **self.files,
            "index.html": described(self.files["index.html"], {}),
            "sw.js": _RELEASE_LINE.sub(b"", self.files["sw.js"]),
        }
        digest = hashlib.sha256(_json({**self.description, "release": ""}))
        for name in sorted(files):
            is_named_by_hash = name.startswith("assets/")
            digest.update(name.encode() + (b"" if is_named_by_hash else files[name]))
        release = "preview" if is_preview else digest.hexdigest()[:12]

        known = self.description["files"]
        sizes = {file["url"]: [file["size"], file["plainSize"]] for file in known.values()}
        not_for_offline = {".nojekyll", "sw.js", known["whole"]["url"], known["wheel"]["url"]}
        not_for_offline |= {file["url"] for key, file in known.items() if key.startswith(CPP)}
        offline = {name: sizes.get(name, []) for name in sorted(files.keys() - not_for_offline)}
        files["index.html"] = described(
            files["index.html"], {**self.description, "release": release}
        )
        header = b"const RELEASE = %b;\n" % _json(
            {"id": release, "files": {} if is_preview else offline}
        )
        files["sw.js"] = header + files["sw.js"]
        return files


def description_in(page: bytes) -> dict[str, Any]:
    """The description that a page holds.

    >>> description_in(b'<script type="application/json" id="site">{"wheels":[]}</script>')
    {'wheels': []}
    """
    return dict(json.loads(DESCRIPTION.findall(page)[0]))


def described(page: bytes, description: dict[str, Any]) -> bytes:
    """The page with this description in place of its own."""
    return DESCRIPTION.sub(lambda _: _json(description), page)


def _json(value: object) -> bytes:
    # With "<" escaped, no text inside can end the script element that holds it.
    return json.dumps(value, separators=(",", ":"), sort_keys=True).replace("<", "\\u003c").encode()

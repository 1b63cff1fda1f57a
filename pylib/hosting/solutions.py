"""Takes our own model solutions out of a site."""

from __future__ import annotations

import io
import re
import zipfile

from pylib.hosting.site import Site

# A model, its bytecode, or a wrong solution, which is usually one line from a right one.
_SOLUTION = re.compile(r"pylib/(.*/)?exercises/.*/(model\.[^/]*|wrong/.*)")


def remove_solutions(site: Site) -> None:
    """Both the page's pack and the wheel beside it hold them."""
    files = site.take_pack("exercises")
    site.add_pack("exercises", {n: data for n, data in files.items() if not _SOLUTION.match(n)})

    name = site.description["files"]["wheel"]["url"].rpartition("/")[2]
    rewritten = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(site.take_file("wheel"))) as wheel,
        zipfile.ZipFile(rewritten, "w") as kept,
    ):
        for entry in wheel.infolist():
            data = wheel.read(entry)
            if entry.filename.endswith(".dist-info/RECORD"):
                lines = data.decode().splitlines(keepends=True)
                data = "".join(line for line in lines if not _SOLUTION.match(line)).encode()
            if not _SOLUTION.match(entry.filename):
                kept.writestr(entry, data)
    site.add_file("wheel", name, rewritten.getvalue())

"""The whole app as one HTML file, for a disk or a USB stick."""

from __future__ import annotations

import re
from base64 import b64encode

from pylib.hosting.site import Site, described

SIGNATURE = b'<meta name="generator" content="bothends single file">'

_OUTSIDE_FILES = re.compile(rb"<link [^>]*>|<script [^>]*\bsrc=[^>]*></script>")


def single_file(site: Site) -> bytes:
    """The page with every file that it needs inside it, in base64."""
    files = site.description["files"]
    unused = {"whole", "guard", "wheel", *([] if site.description["wheels"] else ["micropip"])}
    blocks = [
        b'<script type="text/plain" id="%b">%b</script>\n'
        % (file["url"].encode(), b64encode(site.files[file["url"]]))
        for key, file in files.items()
        if key not in unused
    ]
    # As a data: URL, nothing in the script can be mistaken for the end of its element.
    script = b'<script type="module" src="data:text/javascript;base64,%b"></script>\n' % b64encode(
        site.files[files["whole"]["url"]]
    )
    icon = b'<link rel="icon" href="data:image/svg+xml;base64,%b">' % b64encode(
        site.files["icon.svg"]
    )
    licences = b"<!--\n%b-->\n" % site.files["licences.txt"].replace(b"--", b"- -")

    page = described(site.files["index.html"], {**site.description, "singleFile": True})
    page = _OUTSIDE_FILES.sub(b"", page).replace(b"</head>", SIGNATURE + icon + b"</head>")
    return page.replace(b"</body>", b"".join([*blocks, script, licences, b"</body>"]))

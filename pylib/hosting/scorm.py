"""The site as a SCORM 1.2 package: a zip file, with a manifest, that opens at one route."""

from __future__ import annotations

import hashlib
import io
import re
import zipfile
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path
from urllib.parse import parse_qsl, quote
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from pylib.errors import InputError
from pylib.hosting.site import Site
from pylib.sitemap import PATHS
from pylib.text import excerpt

SIGNATURE = b"A SCORM package written by bothends"

_LONGEST_TITLE = 200
# These change how an activity is shown, and not what its mark means.
_DISPLAY = {"lang", "theme", "embed", "panels", "lock", "present", "hints", "model", "step"}
_NAMESPACES = {
    "xmlns": "http://www.imsproject.org/xsd/imscp_rootv1p1p2",
    "xmlns:adlcp": "http://www.adlnet.org/xsd/adlcp_rootv1p2",
}


def read_route(text: str, slugs: Collection[str]) -> str:
    """A route as ``#/path?query``, from that form, a bare path or a whole link."""
    before, mark, after = text.strip().partition("#")
    is_link = mark and "?" not in before.partition("://")[0]
    path, _, query = (after if is_link else text.strip()).partition("?")
    path = f"/{path.strip('/')}"
    section, _, name = path[1:].partition("/")
    is_named = f"/{section}/*" in PATHS and re.fullmatch(r"[\w-]+", name, re.ASCII)
    if not text.strip() or "*" in path or not (path in PATHS or is_named):
        options = ", ".join(known.replace("*", "NAME") for known in PATHS)
        raise InputError("export.route", route=excerpt(path), options=options)
    if section == "exercises" and name and name not in slugs:
        raise InputError("grader.error.unknown", slug=excerpt(name), options=", ".join(slugs))
    parts = [part for part in query.split("&") if part]
    # The whole app keeps its navigation, and anything less is an embed.
    if path != "/" and not any(part.startswith("embed=") for part in parts):
        parts.append("embed=1")
    query = quote("&".join(parts), safe="&=,:;%+/", errors="replace")
    return f"#{path}?{query}" if query else f"#{path}"


def scorm_package(site: Site, route: str, title: str, replaces: Path | None = None) -> bytes:
    """The zip file's bytes, which are the same for the same site, route and title."""
    files = Site(site.files, {**site.description, "scorm": route}).stamped()
    del files[".nojekyll"]  # Some platforms refuse a package with a hidden file in it.
    files["imsmanifest.xml"] = _manifest(route, _item(route, replaces), title, sorted(files))
    package = io.BytesIO()
    with zipfile.ZipFile(package, "w") as archive:
        archive.comment = SIGNATURE
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, files[name], zipfile.ZIP_DEFLATED)
    return package.getvalue()


def _identifier(text: str) -> str:
    return f"bothends-{hashlib.sha256(text.encode()).hexdigest()[:12]}"


def _item(route: str, replaces: Path | None) -> str:
    """Marks follow the item's identifier, so it changes with the activity and with nothing else."""
    with suppress(OSError, KeyError, zipfile.BadZipFile), zipfile.ZipFile(replaces or "") as old:
        earlier = old.read("imsmanifest.xml")
        # Release 1.0.0 gave every item this name, and students' marks may stand under it.
        if _identifier(route).encode() in earlier and b'identifier="activity"' in earlier:
            return "activity"
    path, _, query = route.partition("?")
    settings = sorted(pair for pair in parse_qsl(query) if pair[0] not in _DISPLAY)
    return f"{_identifier(repr((path, settings)))}-item"


def _manifest(route: str, item_name: str, title: str, names: Iterable[str]) -> bytes:
    # The same route keeps its identifier, so a platform takes a new export for an update.
    identifier = _identifier(route)
    title = "".join(filter(str.isprintable, " ".join(title.split())))[:_LONGEST_TITLE]
    manifest = Element("manifest", {"identifier": identifier, "version": "1", **_NAMESPACES})

    metadata = SubElement(manifest, "metadata")
    SubElement(metadata, "schema").text = "ADL SCORM"
    SubElement(metadata, "schemaversion").text = "1.2"

    organizations = SubElement(manifest, "organizations", default="course")
    organization = SubElement(organizations, "organization", identifier="course")
    SubElement(organization, "title").text = title
    item = SubElement(organization, "item", identifier=item_name, identifierref="app")
    SubElement(item, "title").text = title

    # The route isn't in the href, since platforms add their own parameters to its end.
    launch = {"type": "webcontent", "adlcp:scormtype": "sco", "href": "index.html"}
    resource = SubElement(SubElement(manifest, "resources"), "resource", launch, identifier="app")
    for name in names:
        SubElement(resource, "file", href=quote(name))
    indent(manifest)
    document: bytes = tostring(manifest, encoding="UTF-8", xml_declaration=True)
    return document

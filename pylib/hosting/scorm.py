"""The site as a SCORM 1.2 package: a zip file, with a manifest, that opens at one route."""

from __future__ import annotations

import hashlib
import io
import re
import zipfile
from collections.abc import Collection, Iterable
from urllib.parse import quote
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from pylib.errors import InputError
from pylib.hosting.site import Site
from pylib.sitemap import PATHS
from pylib.text import excerpt

SIGNATURE = b"A SCORM package written by bothends"

_LONGEST_TITLE = 200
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


def scorm_package(site: Site, route: str, title: str) -> bytes:
    """The zip file's bytes, which are the same for the same site, route and title."""
    files = Site(site.files, {**site.description, "scorm": route}).stamped()
    del files[".nojekyll"]  # Some platforms refuse a package with a hidden file in it.
    files["imsmanifest.xml"] = _manifest(route, title, sorted(files))
    package = io.BytesIO()
    with zipfile.ZipFile(package, "w") as archive:
        archive.comment = SIGNATURE
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, files[name], zipfile.ZIP_DEFLATED)
    return package.getvalue()


def _manifest(route: str, title: str, names: Iterable[str]) -> bytes:
    # The same route keeps its identifier, so a platform takes a new export for an update.
    identifier = f"bothends-{hashlib.sha256(route.encode()).hexdigest()[:12]}"
    title = "".join(filter(str.isprintable, " ".join(title.split())))[:_LONGEST_TITLE]
    manifest = Element("manifest", {"identifier": identifier, "version": "1", **_NAMESPACES})

    metadata = SubElement(manifest, "metadata")
    SubElement(metadata, "schema").text = "ADL SCORM"
    SubElement(metadata, "schemaversion").text = "1.2"

    organizations = SubElement(manifest, "organizations", default="course")
    organization = SubElement(organizations, "organization", identifier="course")
    SubElement(organization, "title").text = title
    item = SubElement(organization, "item", identifier="activity", identifierref="app")
    SubElement(item, "title").text = title

    # The route isn't in the href, since platforms add their own parameters to its end.
    launch = {"type": "webcontent", "adlcp:scormtype": "sco", "href": "index.html"}
    resource = SubElement(SubElement(manifest, "resources"), "resource", launch, identifier="app")
    for name in names:
        SubElement(resource, "file", href=quote(name))
    indent(manifest)
    document: bytes = tostring(manifest, encoding="UTF-8", xml_declaration=True)
    return document

"""Write the app as a folder for any static host, as one file, or as a SCORM package.

An export never deletes or overwrites a file that it didn't write. A score that is worked out in a
browser can be forged: where marks matter, regrade the work with `bothends check`.
"""

from __future__ import annotations

import argparse
from contextlib import suppress
from pathlib import Path

from pylib.cli.console import add_course, add_language, add_wheels
from pylib.errors import InputError
from pylib.exercises import course, registry
from pylib.hosting import scorm
from pylib.hosting.export import write_file, write_folder
from pylib.hosting.packs import add_packs
from pylib.hosting.single_file import SIGNATURE, single_file
from pylib.hosting.site import Site, description_in
from pylib.hosting.solutions import remove_solutions
from pylib.lessons import registry as lessons
from pylib.messages import Message


def configure(parser: argparse.ArgumentParser) -> None:
    target = parser.add_mutually_exclusive_group(required=True)
    target.add_argument("folder", nargs="?", type=Path, metavar="DIR", help="write the site here")
    target.add_argument(
        "--single-file", type=Path, metavar="FILE.html", help="write one file that opens from disk"
    )
    target.add_argument("--scorm", type=Path, metavar="FILE.zip", help="write a SCORM 1.2 package")
    parser.add_argument(
        "--route", help="where the SCORM package opens, such as /exercises/number-game"
    )
    parser.add_argument("--title", help="what the learning platform calls the SCORM package")
    add_course(parser)
    add_wheels(parser)
    parser.add_argument(
        "--no-solutions", action="store_true", help="leave every model solution out of the export"
    )
    parser.add_argument(
        "--cpp",
        action=argparse.BooleanOptionalAction,
        help="with or without the C++ compiler, about 40 MB (default: only a folder has it)",
    )
    add_language(parser)


def run(args: argparse.Namespace) -> int:
    if args.scorm and args.route is None and not args.course:
        raise InputError("export.no_route")
    if not args.scorm and (args.route is not None or args.title is not None):
        raise InputError("export.not_scorm")
    if args.folder and args.folder.suffix.lower() in (".html", ".zip") and not args.folder.is_dir():
        raise InputError("export.not_a_folder", path=str(args.folder))
    if args.no_solutions and args.packs:
        raise InputError("export.pack.solutions", path=str(args.packs[0]))
    course.use(args.course)
    site = Site.load()
    if not (bool(args.folder) if args.cpp is None else args.cpp):
        site.remove_compiler()
    slugs = add_packs(site, args.packs)
    added, removed = tuple(slugs[len(registry.BUILT_IN) :]), []
    if args.no_solutions:
        remove_solutions(site)
    if args.course:
        slugs += _add_course(site, args, added)
    if args.scorm:
        route = scorm.read_route("/" if args.route is None else args.route, slugs)
        usual_title = _title(route, args.lang, added)
        title = (args.title or "").strip() or usual_title
        write_file(args.scorm, scorm.scorm_package(site, route, title, args.scorm), scorm.SIGNATURE)
        done = Message("export.wrote_scorm", path=str(args.scorm), route=route)
    elif args.single_file:
        write_file(args.single_file, single_file(site), SIGNATURE)
        done = Message("hosting.wrote_file", path=str(args.single_file))
    else:
        earlier = _packs_in(args.folder)
        write_folder(site.stamped(), args.folder)
        removed = [name for name in earlier if name not in site.description["wheels"]]
        done = Message("hosting.wrote_folder", path=str(args.folder))
    print(done.text(args.lang))
    if added:
        print(Message("export.added", slugs=list(added)).text(args.lang))
    if removed:
        print(Message("export.removed", packs=removed).text(args.lang))
    return 0


def _add_course(site: Site, args: argparse.Namespace, added: tuple[str, ...]) -> list[str]:
    """Check the course and add it. Gives the slugs of its exercises."""
    # Imported here so that the other commands start without the grader.
    from pylib.authoring import checking, packing

    contents = checking.check_course(args.course, added)
    if args.route is not None:
        with contents.noting("--route"):
            checking.check_link(contents, scorm.read_route(args.route, [*registry.slugs(), *added]))
    packing.add_course(site, contents, solutions=not args.no_solutions)
    return contents.exercises


def _packs_in(folder: Path) -> list[str]:
    """The wheels that an earlier export to this folder added."""
    with suppress(OSError, LookupError, ValueError):
        return list(description_in((folder / "index.html").read_bytes())["wheels"])
    return []


def _title(route: str, lang: str, added: tuple[str, ...]) -> str:
    """Refuses a lesson that doesn't exist."""
    name = route.removeprefix("#/").partition("?")[0]
    section, _, slug = name.partition("/")
    if section == "exercises" and slug in registry.slugs():
        name = registry.find(slug).statement(lang).title
    elif section == "lessons" and slug:
        name = lessons.find(slug, added).words[lang].title
    whole = settings.title[lang] if (settings := course.settings()) else "Both Ends"
    return f"{whole}: {name}" if name else whole

"""Runs inside Pyodide at build time: installs the wheel with micropip, and compiles.

Compiling source is most of Pyodide's start-up, so the site ships bytecode for ``pylib`` and for
each standard module that start-up or ``pylib`` imports. The rest stays importable from source.
"""

import sys

STARTED_WITH = set(sys.modules)

import gzip  # noqa: E402
import json  # noqa: E402
import marshal  # noqa: E402
import site  # noqa: E402
import zipfile  # noqa: E402
from contextlib import suppress  # noqa: E402
from importlib import import_module, invalidate_caches  # noqa: E402
from importlib.util import MAGIC_NUMBER, cache_from_source  # noqa: E402
from pathlib import Path  # noqa: E402

OUT = Path("/out")
PACKAGES = Path(site.getsitepackages()[0])
STDLIB = next(path for path in sys.path if path.endswith(".zip"))
MARKDOWN = ("markdown_it", "mdurl")
NOT_FOR_THE_BROWSER = {
    "authoring",
    "cli",
    "include",
    "hosting",
    "__main__.py",
    "processes.py",
    "saving.py",
    "wrong",
    "__pycache__",
}


def bytecode(source: bytes, path: str) -> bytes:
    """A .pyc file that Python uses without comparing it with its source."""
    header = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
    return header + marshal.dumps(compile(source, path, "exec", dont_inherit=True))


async def install() -> list[Path]:
    """Install the wheel, and give the paths of the files that the browser needs."""
    for path in Path("/wheels").iterdir():
        with zipfile.ZipFile(path) as wheel:
            wheel.extractall(PACKAGES)
    invalidate_caches()
    await import_module("micropip").install(f"emfs:{next(OUT.glob('*.whl'))}", deps=False)
    # A teacher may have saved a lesson or an exercise in any encoding: see pylib.text.read_source.
    for path in PACKAGES.glob("pylib/*/catalog/**/*.*"):
        with suppress(ValueError):
            path.write_bytes(import_module("pylib.text").decode(path.read_bytes()).encode())
    paths = [*PACKAGES.glob("pylib/**/*"), *PACKAGES.glob("charset_normalizer/*.py")]
    paths += [path for name in MARKDOWN for path in PACKAGES.glob(f"{name}/**/*.py")]
    files = [path.relative_to(PACKAGES) for path in paths if path.is_file()]
    return sorted(path for path in files if NOT_FOR_THE_BROWSER.isdisjoint(path.parts))


def pack_of(path: Path) -> str:
    """One pack a section, so that a screen downloads only its own Python."""
    if path.parts[0] == "charset_normalizer":
        return "decoder"
    if path.parts[0] in MARKDOWN:
        return "exercises"
    # The page has its own catalogues. Python needs one only to word a student's error.
    if path.parts[1] in ("grading", "locales") and path.name != "language.json":
        return "exercises"
    sections = import_module("pylib.sitemap").SECTIONS
    return next((part for part in path.parts[1:3] if part in sections), "core")


def write_packs(files: list[Path]) -> None:
    packs: dict[str, dict[str, str]] = {}
    for path in files:
        pack = packs.setdefault(pack_of(path), {})
        data = (PACKAGES / path).read_bytes()
        pack[str(path)] = data.decode("latin-1")
        if path.suffix == ".py":
            compiled = bytecode(data, str(PACKAGES / path))
            pack[cache_from_source(str(path))] = compiled.decode("latin-1")
            cache = PACKAGES / cache_from_source(str(path))
            cache.parent.mkdir(exist_ok=True)
            cache.write_bytes(compiled)
    for subject, pack in packs.items():
        text = json.dumps(pack, ensure_ascii=False)
        (OUT / f"{subject}.json.gz").write_bytes(gzip.compress(text.encode(), 6, mtime=0))


def modules_in_use(files: list[Path]) -> set[str]:
    """Every module that is loaded once all the endpoints are, without micropip's."""
    micropip_and_ours = {name: sys.modules.pop(name) for name in set(sys.modules) - STARTED_WITH}
    for path in files:
        if path.parts[1] == "api" and path.suffix == ".py":
            import_module(".".join(path.with_suffix("").parts).removesuffix(".__init__"))
    for name in ("markdown_it", "tomllib"):  # Imported on first use.
        import_module(name)
    in_use = set(sys.modules)
    sys.modules.update(micropip_and_ours)
    return in_use


def write_stdlib(in_use: set[str]) -> None:
    def shipped_as(name: str) -> str:
        module = name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        return f"{name}c" if name.endswith(".py") and module in in_use else name

    stock = zipfile.ZipFile("/tmp/stock.zip")
    # We are running on the last build's library, which usually is the one wanted again.
    if zipfile.ZipFile(STDLIB).namelist() == list(map(shipped_as, stock.namelist())):
        (OUT / "stdlib.zip").write_bytes(Path(STDLIB).read_bytes())
        return
    with zipfile.ZipFile(OUT / "stdlib.zip", "w") as out:
        for name in stock.namelist():
            data = stock.read(name)
            if shipped_as(name) == name:
                out.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
            else:
                # The whole file is gzipped, and a browser inflates faster than Python's zlib.
                out.writestr(zipfile.ZipInfo(shipped_as(name)), bytecode(data, f"{STDLIB}/{name}"))


async def main() -> None:
    files = await install()
    write_packs(files)
    write_stdlib(modules_in_use(files))

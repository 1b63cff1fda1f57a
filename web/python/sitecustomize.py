"""Python runs this as it starts, with only the first part of its standard library.

Pyodide then imports modules that the first screen has no use for, so each gets a stand-in.
"""

import sys
from collections import UserString
from collections.abc import Callable
from importlib import import_module
from site import getsitepackages
from types import ModuleType
from zipimport import zipimporter

LIBRARY = next(path for path in sys.path if path.endswith(".zip"))


class StandIn(ModuleType):
    """Has the attributes that it is given, and imports the real module for any other."""

    def __init__(self, name: str, **attributes: object) -> None:
        super().__init__(name)
        vars(self).update(attributes)
        sys.modules[name] = self

    def __getattr__(self, attribute: str) -> object:
        if attribute.startswith("__"):
            raise AttributeError(attribute)
        self.step_aside()
        return getattr(import_module(self.__name__), attribute)

    def step_aside(self) -> None:
        """From now on, ``import`` gives the real module."""
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]


STAND_INS = [
    StandIn("_colorize"),
    StandIn("asyncio"),
    StandIn("pyodide.webloop", _initialize_event_loop=lambda: None),
    StandIn(
        "pyodide._package_loader",
        SITE_PACKAGES=UserString(getsitepackages()[0]),
        DSO_DIR=UserString("/usr/lib"),
        init_loaded_packages=lambda: None,
    ),
]


class LaterModules:
    """The last finder. It tells the page of an import that needs the rest of the library."""

    def __init__(self, tell: Callable[[str], None]) -> None:
        self._tell = tell

    def find_spec(self, name: str, *_: object) -> None:
        if name in zipimporter(LIBRARY).get_data("later.txt").decode().split():
            self._tell(name)


def started(on_lack: Callable[[str], None] | None = None) -> None:
    """Call this once Pyodide is up."""
    for stand_in in STAND_INS:
        stand_in.step_aside()
    if on_lack:
        sys.meta_path.append(LaterModules(on_lack))


def start_event_loop() -> None:
    """Do what Pyodide left undone. Only micropip awaits anything."""
    import_module("pyodide.webloop")._initialize_event_loop()


def notice_new_files(place: str) -> None:
    """Not ``importlib.invalidate_caches``, which takes a tenth of the start to import its parts."""
    for path, finder in sys.path_importer_cache.items():
        if finder and path.startswith(place):
            finder.invalidate_caches()  # type: ignore[attr-defined]

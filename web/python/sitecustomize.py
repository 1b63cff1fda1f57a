"""Python runs this as it starts. Pyodide then imports these modules and uses nothing of them."""

import sys
from importlib.util import find_spec, module_from_spec


def load_on_first_use(name: str) -> None:
    """Like importlib's LazyLoader, except that another ``import`` doesn't count as a use."""
    spec = find_spec(name)
    assert spec and spec.loader
    loader = spec.loader
    module = sys.modules[name] = module_from_spec(spec)
    names = vars(module)

    def loaded() -> object:
        del names["__getattr__"], names["__dir__"]
        loader.exec_module(module)
        return module

    names["__getattr__"] = lambda attribute: getattr(loaded(), attribute)
    names["__dir__"] = lambda: dir(loaded())


for unused in ("_colorize", "bz2", "locale", "lzma", "signal"):
    load_on_first_use(unused)

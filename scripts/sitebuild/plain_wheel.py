"""Build the wheel that goes into the site: the same description, less the hook that adds a site."""

import sys
import tomllib

from hatchling.builders.wheel import WheelBuilder

from scripts.sitebuild.tools import ROOT

description = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
del description["tool"]["hatch"]["build"]["targets"]["wheel"]["hooks"]
builder = WheelBuilder(str(ROOT), config=description)
print(*builder.build(directory=sys.argv[1], versions=["standard"]))

"""Build the wheel that goes into the site: the same description, less the hook that adds a site."""

import sys

from hatchling.builders.wheel import WheelBuilder

from scripts.sitebuild.tools import ROOT, pyproject

description = pyproject()
del description["tool"]["hatch"]["build"]["targets"]["wheel"]["hooks"]
builder = WheelBuilder(str(ROOT), config=description)
print(*builder.build(directory=sys.argv[1], versions=["standard"]))

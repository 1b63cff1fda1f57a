"""Write the static site: ``python3 build.py [--out DIR]``. The steps are in scripts/sitebuild."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Both Ends needs Python 3.11 or later.")

if __name__ != "__main__" or __spec__ is not None:
    sys.exit(
        "This is Both Ends' build.py, which hides the packaging tool of the same name.\n"
        "For the site, run: python3 build.py\n"
        "For a wheel, run:  python3 -m pip wheel --no-deps ."
    )

from scripts.sitebuild.command import main

sys.exit(main())

"""``python -m pylib`` is the ``bothends`` command."""

import sys

from pylib.cli import main

sys.exit(main())

import sys

import pytest

from scripts.sitebuild.tools import ROOT
from tests.packaging.installing import install, run


@pytest.fixture(scope="session")
def installed(site_files, tmp_path_factory):
    """The `bothends` command, installed from a wheel in an environment outside the checkout."""
    folder = tmp_path_factory.mktemp("installed")
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=ROOT)
    return install(folder / "env", next(folder.glob("*.whl")))

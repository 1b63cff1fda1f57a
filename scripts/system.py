"""Install the system's own packages for the tests: python -m scripts.system PACKAGE..."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys


def apt_install(*packages: str) -> bool:
    """Whether they were installed, which needs apt, and root or a sudo that asks nothing."""
    if not shutil.which("apt-get"):
        return False
    root = [] if os.geteuid() == 0 else ["sudo", "--non-interactive"]
    if root and not shutil.which("sudo"):
        return False
    subprocess.run([*root, "apt-get", "update", "-qq"])
    # Chromium recommends a desktop's worth of packages, network daemons among them.
    install = ["apt-get", "install", "-y", "-qq", "--no-install-recommends"]
    return subprocess.run([*root, *install, *packages]).returncode == 0


if __name__ == "__main__" and not apt_install(*sys.argv[1:]):
    sys.exit(f"The tests need {' and '.join(sys.argv[1:])}. Install it, and run them again.")

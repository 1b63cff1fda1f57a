"""The scripts, in a clone as Windows makes it and on a machine that lacks a compiler."""

import shutil
import subprocess

from tests.conftest import ROOT


def test_a_clone_with_autocrlf_keeps_its_scripts_runnable(tmp_path):
    def git(*words):
        subprocess.run(["git", "-c", "core.autocrlf=true", *words], cwd=tmp_path, check=True)

    for name in (".gitattributes", "scripts/run", "scripts/test"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        shutil.copy(ROOT / name, tmp_path / name)
    git("init", "--quiet")
    git("add", ".")
    git("checkout-index", "--all", "--prefix=clone/")
    for name in ("scripts/run", "scripts/test"):
        assert b"\r" not in (tmp_path / "clone" / name).read_bytes()


def test_the_test_script_installs_a_compiler_only_if_there_is_none(tmp_path):
    """Its set-up is replaced by one whose python and pytest only print their arguments."""
    shutil.copytree(ROOT / "scripts", tmp_path / "scripts")
    (tmp_path / "scripts" / "setup.sh").write_text(f"PATH={tmp_path}")
    for name in ("python", "pytest"):
        (tmp_path / name).write_text('#!/bin/sh\necho "$@"')
        (tmp_path / name).chmod(0o755)
    script = ["bash", tmp_path / "scripts" / "test", "-k", "nothing"]
    assert b"scripts.system g++" in subprocess.check_output(script)
    (tmp_path / "g++").touch(0o755)
    assert b"g++" not in subprocess.check_output(script)

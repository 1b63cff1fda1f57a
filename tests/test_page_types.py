"""The seam between Python and the page is checked."""

import shutil
import subprocess
import sys
from dataclasses import dataclass, make_dataclass
from typing import Any, Literal

import pytest

from pylib.api.jobs import Job
from scripts.sitebuild.page_types import types_of
from scripts.sitebuild.tools import ROOT, BuildError


@dataclass
class Sample:
    cells: list[tuple[int, str]]
    side: Literal["left", "right"] | None


def returning(hint):
    def endpoint(params): ...

    endpoint.__annotations__["return"] = hint
    return endpoint


def test_a_dataclass_becomes_a_type_and_a_job_gives_its_result():
    text = " ".join(types_of({"a.b": returning(Sample), "a.c": returning(Job[int])}).split())
    assert 'Sample = { cells: Array<[number, string]>; side: "left" | "right" | null; }' in text
    assert 'Answers = { "a.b": Sample; }' in text
    assert 'Jobs = { "a.c": number; }' in text


@pytest.mark.parametrize("hint", [dict[str, object], dict[str, Any], list[Any], object, set[int]])
def test_an_answer_that_tsc_could_not_check_is_refused(hint):
    with pytest.raises(BuildError, match=r"^a\.b: "):
        types_of({"a.b": returning(hint)})


def test_two_classes_of_one_name_are_refused():
    with pytest.raises(BuildError, match="has the name of"):
        types_of({"a.b": returning(Sample), "a.c": returning(make_dataclass("Sample", []))})


def test_renaming_a_field_in_python_fails_tsc(tmp_path):
    for folder in ("pylib", "scripts", "web"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("site"))
    shutil.copy(ROOT / "tsconfig.json", tmp_path)
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")
    module = tmp_path / "pylib" / "api" / "exercises" / "catalog.py"
    source = module.read_text(encoding="utf-8")
    assert source.count("    starter: str") == 1
    module.write_text(source.replace("    starter: str", "    opening: str"), encoding="utf-8")

    subprocess.run([sys.executable, "-m", "scripts.sitebuild.page_types"], cwd=tmp_path, check=True)
    tsc = shutil.which("tsc", path=ROOT / "node_modules" / ".bin")
    done = subprocess.run([tsc], cwd=tmp_path, capture_output=True, text=True)

    assert done.returncode != 0
    assert "Property 'starter' does not exist" in done.stdout

"""The recipes in docs/hosting.md, built from that page's own text with the real generators."""

import re
import subprocess
import sys

import pytest

from scripts.sitebuild.tools import ROOT, sources
from tests.browser.app import finish_small_board, play_small_board
from tests.browser.hosts import course_page, under

MANUAL = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")


def section(title):
    return MANUAL.split(f"### {title}\n")[1].split("\n### ")[0]


def blocks(title):
    return re.findall(r"```\w+\n(.*?)```", section(title), re.DOTALL)


def python(*args, cwd):
    subprocess.run([sys.executable, *args], cwd=cwd, check=True, capture_output=True)


def published(folder):
    return {f"course/{p.relative_to(folder).as_posix()}": p.read_bytes() for p in sources(folder)}


@pytest.fixture
def export(bothends, site_files, tmp_path):
    def as_told(title):
        folder = re.search(r"`bothends export (\S+)`", section(title))[1]
        assert bothends("export", folder, cwd=tmp_path).returncode == 0

    return as_told


@pytest.fixture
def assert_frame_plays(serve, new_app):
    def check(files, path, others=()):
        host = serve(files)
        page = new_app(host.url, others=others).page
        page.goto(host.url + path)
        finish_small_board(page.wait_for_selector("iframe").content_frame())

    return check


def test_plain_html(export, assert_frame_plays, tmp_path):
    export("Plain HTML")
    page = under("course/", course_page(blocks("Plain HTML")[0]))
    assert_frame_plays(published(tmp_path) | page, "course/")


@pytest.mark.extra
def test_mkdocs(export, assert_frame_plays, tmp_path):
    export("MkDocs")
    # By default MkDocs' theme fetches a highlighter from another site.
    (tmp_path / "mkdocs.yml").write_text("site_name: A\ntheme: {name: mkdocs, highlightjs: false}")
    (tmp_path / "docs" / "week1.md").write_text(blocks("MkDocs")[0])
    python("-m", "mkdocs", "build", cwd=tmp_path)
    assert_frame_plays(published(tmp_path / "site"), "course/week1/")


@pytest.mark.extra
def test_sphinx(export, assert_frame_plays, tmp_path):
    export("Sphinx")
    settings, page = blocks("Sphinx")
    (tmp_path / "conf.py").write_text(settings)
    (tmp_path / "index.rst").write_text(f"Week 1\n======\n\n{page}")
    python("-m", "sphinx", ".", "built", cwd=tmp_path)
    assert_frame_plays(published(tmp_path / "built"), "course/")


@pytest.mark.extra
def test_jupyter(assert_frame_plays, site_url):
    cell = blocks("Jupyter")[0].replace("https://example.org/both-ends/", site_url)
    imports, _, shown = cell.strip().rpartition("\n")
    names = {}
    exec(imports, names)
    assert_frame_plays(course_page(eval(shown, names)._repr_html_()), "", others=[site_url])


@pytest.mark.extra
def test_github_pages(serve, new_app, tmp_path):
    workflow = blocks("GitHub Pages")[0]
    *command, folder = re.search(r"run: python3 (.*)", workflow)[1].split()
    assert f"path: {folder}\n" in workflow
    python(*command, tmp_path / folder, cwd=ROOT)
    play_small_board(new_app(serve(published(tmp_path / folder)).url + "course/"))

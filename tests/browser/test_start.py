"""What the first screen downloads, and what the trimmed start leaves importable."""

import gzip
import zipfile
from io import BytesIO

from playwright.sync_api import expect

from scripts.sitebuild.runtime import PYODIDE
from tests.browser.workbench import opened


def test_the_first_screen_stays_within_its_budget(serve, new_app, site_files):
    host = serve(site_files)
    new_app(host.url).open("/board")
    fetched = {name: site_files[name] for name in host.requests if name in site_files}
    ours = [
        data for name, data in fetched.items() if name.endswith(".js") and "pyodide" not in name
    ]
    assert sum(map(len, fetched.values())) <= 8_500_000
    assert sum(len(gzip.compress(data)) for data in ours) <= 100_000
    packs = {name.split("-")[1] for name in fetched if "pylib-" in name}
    assert packs == {"core", "board"}


def test_the_whole_standard_library_is_shipped(site_files):
    ours = gzip.decompress(next(data for name, data in site_files.items() if "stdlib" in name))
    shipped = {name.replace(".pyc", ".py") for name in zipfile.ZipFile(BytesIO(ours)).namelist()}
    assert shipped == set(zipfile.ZipFile(PYODIDE / "python_stdlib.zip").namelist())


def test_modules_that_are_put_off_work_on_first_use(app):
    code = """import bz2, fractions, statistics
from lzma import *
from locale import atof
import signal
print(bz2.decompress(bz2.compress(b"a")), decompress(compress(b"b")), atof("1.5"))
print("SIGINT" in dir(signal), statistics.mean([fractions.Fraction(1, 3), 1]))
"""
    opened(app, "/exercises/minimax").run(code)
    expect(app.page.locator("[data-outcome]")).to_contain_text("b'a' b'b' 1.5 True 2/3")

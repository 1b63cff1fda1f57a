import json
import zipfile

import pytest

from pylib.errors import InputError
from pylib.hosting.export import RECORD, write_folder
from pylib.hosting.site import Site

OLD = {"index.html": b"old", "assets/old.js": b"1"}
NEW = {"index.html": b"new", "assets/new.js": b"2"}


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != RECORD)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_an_export_replaces_the_last_and_keeps_other_files(tmp_path):
    write_folder(OLD, tmp_path)
    (tmp_path / "assets" / "notes.txt").write_bytes(b"mine")
    write_folder(NEW, tmp_path)
    assert contents(tmp_path) == {**NEW, "assets/notes.txt": b"mine"}


@pytest.mark.parametrize("name", ["index.html", "assets", RECORD])
def test_a_file_in_the_way_stops_the_whole_export(tmp_path, name):
    (tmp_path / name).write_bytes(b"mine")
    with pytest.raises(InputError, match=f"{name}.* is in the way"):
        write_folder(NEW, tmp_path)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"mine"]


def test_an_exported_file_that_was_edited_is_the_users(tmp_path):
    write_folder(OLD, tmp_path)
    (tmp_path / "assets" / "old.js").write_bytes(b"edited")
    write_folder(NEW, tmp_path)
    (tmp_path / "index.html").write_bytes(b"edited")
    with pytest.raises(InputError, match="changed since"):
        write_folder(OLD, tmp_path)
    assert contents(tmp_path) == {**NEW, "index.html": b"edited", "assets/old.js": b"edited"}


def test_a_file_that_happened_to_be_the_same_is_not_claimed(tmp_path):
    (tmp_path / ".nojekyll").touch()
    write_folder({**OLD, ".nojekyll": b""}, tmp_path)
    write_folder(NEW, tmp_path)
    assert (tmp_path / ".nojekyll").exists()


def test_nothing_outside_the_folder_is_touched(tmp_path):
    write_folder(OLD, tmp_path / "other")
    folder = tmp_path / "site"
    folder.mkdir()
    theirs = json.loads((tmp_path / "other" / RECORD).read_text())["written by bothends"]
    outside = {f"../other/{name}": digest for name, digest in theirs.items()}
    (folder / RECORD).write_text(json.dumps({"written by bothends": outside}))
    write_folder(NEW, folder)
    (folder / "link").symlink_to(tmp_path / "other")
    with pytest.raises(InputError, match="in the way"):
        write_folder({"link/new.js": b""}, folder)
    assert contents(tmp_path / "other") == OLD


def test_the_command_writes_the_site_that_was_built(command, site_files, tmp_path):
    assert command("export", tmp_path / "a b" / "사이트").returncode == 0
    assert contents(tmp_path / "a b" / "사이트") == site_files


def test_the_single_file_replaces_only_an_earlier_one(command, site_files, tmp_path):
    page = tmp_path / "app.html"
    assert [command("export", "--single-file", page).returncode for _ in range(2)] == [0, 0]
    page.write_text("my lecture")
    refused = command("export", "--single-file", page)
    assert (refused.returncode, page.read_text()) == (2, "my lecture")
    assert "app.html is in the way" in refused.stderr


def test_every_file_name_is_plain(site_files):
    assert [name for name in site_files if "/_" in f"/{name}" or name.endswith(".mjs")] == []


def test_the_site_holds_a_wheel_without_the_site(site_files, tmp_path):
    wheel = tmp_path / "plain.whl"
    wheel.write_bytes(site_files[Site.load().description["files"]["wheel"]["url"]])
    names = zipfile.ZipFile(wheel).namelist()
    assert "pylib/board/rules.py" in names
    assert not any(name.startswith("pylib/hosting/site/") for name in names)

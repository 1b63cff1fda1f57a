"""Teachers' wheels, as `export --with` meets them."""

import zipfile
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pylib.errors import InputError
from pylib.hosting import packs
from pylib.hosting.packs import add_packs, read_pack
from pylib.hosting.site import Site


@pytest.fixture
def wheel(tmp_path):
    def make(name="mine", slug="mine", module=None, tag="py3-none-any", needs="", points=None):
        info = f"{name}-1.0.dist-info"
        files = {
            f"{module or name}/__init__.py": "raise SystemExit('this must not run')",
            f"{info}/WHEEL": f"Wheel-Version: 1.0\nTag: {tag}\n",
            f"{info}/METADATA": f"Name: {name}\n" + (needs and f"Requires-Dist: {needs}\n"),
            f"{info}/entry_points.txt": points or f"[bothends.exercises]\n{slug} = {name}:Mine\n",
        }
        path = tmp_path / f"{name} {slug} (1).whl"
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            for inner, text in files.items():
                archive.writestr(inner, text)
        return path

    return make


def empty_site():
    return Site({}, {"files": {}, "wheels": []})


def test_packs_go_in_under_the_names_that_micropip_needs(wheel, example_pack):
    site = empty_site()
    slugs = add_packs(site, [example_pack, wheel(needs="bothends>=1")])
    assert slugs[-2:] == ["take-only", "mine"]
    assert site.description["wheels"] == [example_pack.name, "mine-1.0-py3-none-any.whl"]
    assert example_pack.read_bytes() in site.files.values()


@pytest.mark.parametrize(
    ("faults", "cause"),
    [
        ({"tag": "cp311-cp311-linux_x86_64"}, "isn't pure Python"),
        ({"needs": "numpy>=2"}, "depends on numpy"),
        ({"points": "[console_scripts]\nx = y:z"}, "has no exercises"),
        ({"points": "no section"}, "isn't a wheel"),
        ({"slug": "My_Task"}, "Use small letters"),
        ({"slug": "minimax"}, "that name is taken"),
        ({"module": "pylib"}, "holds “pylib”"),
        ({"module": "random"}, "holds “random”"),
        ({"module": "../outside"}, "isn't a wheel"),
    ],
)
def test_a_wheel_that_would_fail_in_the_page_is_refused(wheel, faults, cause):
    with pytest.raises(InputError, match=cause):
        add_packs(empty_site(), [wheel(**faults)])


@pytest.mark.parametrize(
    ("second", "cause"),
    [
        ({"name": "other"}, "that name is taken"),
        ({"name": "other", "slug": "other", "module": "mine"}, "holds “mine”"),
    ],
)
def test_two_packs_may_not_clash(wheel, second, cause):
    with pytest.raises(InputError, match=cause):
        add_packs(empty_site(), [wheel(), wheel(**second)])


def test_a_folder_a_plain_zip_and_too_large_a_wheel_are_named(wheel, tmp_path, monkeypatch):
    with pytest.raises(InputError, match="Can't read"):
        read_pack(tmp_path)
    zipfile.ZipFile(tmp_path / "source.zip", "w").close()
    with pytest.raises(InputError, match="isn't a wheel"):
        read_pack(tmp_path / "source.zip")
    monkeypatch.setattr(packs, "MAX_UNPACKED_BYTES", 100)
    with pytest.raises(InputError, match="limit of 100 bytes"):
        read_pack(wheel())
    monkeypatch.setattr(packs, "MAX_WHEEL_BYTES", 200)
    with pytest.raises(InputError, match="limit of 200 bytes"):
        read_pack(wheel())


def test_a_damaged_wheel_is_refused_or_still_whole(wheel):
    path = wheel()
    whole = path.read_bytes()

    @given(st.integers(0, len(whole) - 1), st.binary(max_size=3), st.integers(0, 3))
    def damage(place, put, cut):
        path.write_bytes(whole[:place] + put + whole[place + cut :])
        with suppress(InputError):
            assert read_pack(path).slugs == ("mine",)

    damage()


def test_an_export_names_the_packs_that_it_drops(command, site_files, wheel, tmp_path):
    export = ("export", tmp_path / "site")
    assert "Left out" not in command(*export, "--with", wheel()).stdout
    assert "had them: mine-1.0-py3-none-any.whl." in command(*export).stdout

"""`#/class`, from a platform's ZIP to the table of marks."""

import random

import pytest
from playwright.sync_api import expect

from tests.browser.workbench import HOLD_PATIENCE, WATCH_SANDBOXES, until
from tests.exercises.solutions import edited
from tests.exercises.test_programs import CPP_FUNCTION, CPP_MAIN, TWO_ARGUMENTS
from tests.marking.hand_ins import (
    NEVER_DISCARDS,
    RIGHT,
    deque_lesson,
    moodle,
    slow_predictions,
    work,
    write,
    zipped,
    zipped_on_windows,
)

NAME = "<img src=x> =1"
WRONG = f"# 메모\n{NEVER_DISCARDS}"
# The first would make the second fail, if they shared a Python.
SPOILER = "import math\nmath.pi = 3\ndef solve(numbers): return 0"
TRUSTING = f"{RIGHT}\nimport math\nassert math.pi > 3"


def drop(page, *paths):
    """A real drop, as from a file manager."""
    session = page.context.new_cdp_session(page)
    data = {"items": [], "files": list(map(str, paths)), "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        session.send("Input.dispatchDragEvent", {"type": kind, "x": 300, "y": 300, "data": data})
    session.detach()


def marked(page, students):
    page.get_by_text(f"Marked {students} student").wait_for(timeout=120_000)
    page.locator("[data-marking=done]").wait_for()


def row(page, name):
    return page.get_by_role("row").filter(has=page.get_by_role("rowheader", name=name))


def test_a_zip_is_marked_explored_and_saved_as_the_command_would(new_app, command, tmp_path):
    files = {
        moodle("Ana", 1, "w.json"): work(NAME, minimax=WRONG, lessons=deque_lesson(5)),
        moodle("Bo", 2, "minimax.py"): SPOILER,
        moodle("Bo", 2, "talk.mp4"): "Not code.",
        moodle("김서하", 3, "all.zip"): zipped({"minimax.py": TRUSTING, "old/minimax.py": SPOILER}),
        moodle("이현우", 4, "minimax.py"): WRONG.encode("cp949"),
        moodle("이현우", 4, "deep.json"): "[" * 90_000,
    }
    archive = write(tmp_path, {"hw.zip": zipped_on_windows(files, "cp949")}) / "hw.zip"
    app = new_app()
    page = app.page
    page.add_init_script(HOLD_PATIENCE)
    app.open("/class")
    saved = page.evaluate("JSON.stringify(localStorage)")
    drop(page, archive)
    page.locator("[data-marking=marking]").wait_for()
    app.open("/deque")  # It goes on while the teacher looks elsewhere.
    page.go_back()
    marked(page, 4)

    expect(row(page, NAME).locator(".class-overclaimed")).to_have_text("claims 100%")
    expect(row(page, NAME)).to_contain_text("0 right")
    expect(row(page, "김서하")).to_contain_text("100%")
    expect(page.locator("[data-not-graded]")).to_contain_text(["talk.mp4", "deep.json"])
    expect(page.locator("[data-missed]")).to_contain_text("Missed by 1 of the 1")
    shared = page.locator("[data-mistake]").filter(has_text="discards")
    expect(shared.get_by_role("link")).to_have_text([NAME, "이현우"])
    assert app.axe() == []

    shared.get_by_role("link", name="이현우").click()
    page.locator("[data-first-wrong-call]").first.wait_for()
    expect(page.locator(".code-view")).to_contain_text("# 메모")
    expect(page.locator("main")).not_to_contain_text("Your ")
    page.go_back()
    expect(shared.get_by_role("link", name="이현우")).to_be_focused()
    assert page.evaluate("JSON.stringify(localStorage)") == saved

    app.reload()
    assert page.locator("[data-marking]").get_attribute("data-marking") == "done"
    command("check", "all", archive, "--csv", "marks.csv")
    assert app.download("Save as CSV") == (tmp_path / "marks.csv").read_bytes()
    page.set_viewport_size({"width": 320, "height": 640})
    assert not app.scrolls_sideways()

    app.click("Start again")
    app.click("Bring back the last class")
    marked(page, 4)


@pytest.mark.extra
def test_a_large_zip_with_a_file_of_slow_links_is_marked_to_its_end(new_app, tmp_path):
    files = {
        "a.json": work("Bo", predictions=slow_predictions(400)),
        "b.json": work("Cy", lessons=deque_lesson(6)),
        "talk.mp4": random.Random(1).randbytes(20_000_000),
    }
    app = new_app()
    drop(page := app.open("/class"), write(tmp_path, {"hw.zip": zipped(files)}) / "hw.zip")
    marked(page, 3)
    expect(row(page, "Cy")).to_contain_text("1 right")
    assert app.download("Save as CSV").count(b"other answers took too long") > 380


@pytest.mark.extra
def test_a_folder_of_programs_with_an_endless_one_is_stopped_and_continued(new_app, tmp_path):
    files = {
        "ana/main.cpp": CPP_FUNCTION + CPP_MAIN,
        "bo/main.cpp": edited(CPP_FUNCTION + CPP_MAIN, ("j - i > 1", "0")),
        "cy/main.py": "def solve(numbers): return sum(range(10**14))",
    }
    folder = write(tmp_path / "week", files)
    app = new_app()
    page = app.page
    page.add_init_script(HOLD_PATIENCE + WATCH_SANDBOXES)
    app.open("/class")
    drop(page, folder)
    page.get_by_text("3 files don't say which exercise").wait_for()
    page.get_by_role("combobox").select_option("minimax")
    app.click("Stop")
    page.locator("[data-marking=stopped]").wait_for()
    app.reload()
    app.click("Continue")
    page.get_by_text("Marking 3 students").wait_for()
    for _ in range(2):  # Running out of time is believed only the second time.
        until(page, "[...requests.values()].some((r) => r.includes('10**14')) && losePatience()")
    marked(page, 3)
    expect(page.locator("tbody .badge")).to_have_text(["100%", "0%", "0%"])

    # A late hand-in, by the file picker, and then the same one again.
    late = write(tmp_path, {"di.py": TWO_ARGUMENTS}) / "di.py"
    for _ in range(2):
        with page.expect_file_chooser() as chooser:
            app.click("Add files")
        chooser.value.set_files(late)
        marked(page, 4)
    expect(row(page, "di").get_by_role("link")).to_have_text("100%")

    row(page, "bo").get_by_role("link").click()
    page.locator("[data-first-wrong-call], [data-panel=steps]").first.wait_for(timeout=120_000)
    expect(page.locator(".code-view")).to_contain_text("int main")

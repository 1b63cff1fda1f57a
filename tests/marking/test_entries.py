import pytest

from pylib.marking.entries import entries_of
from pylib.marking.files import HandedFile
from pylib.marking.hand_ins import MAX_ACTIVITIES, read_hand_in
from tests.marking.hand_ins import deque_lesson, moodle, work


def entries(files, slug=None, top="hw.zip"):
    read = [HandedFile(f"{top}/{name}", text.encode) for name, text in files.items()]
    return entries_of(list(map(read_hand_in, read)), slug)


def names(files):
    return [entry.student.name for entry in entries(files)]


@pytest.mark.parametrize(
    ("path", "name", "id"),
    [
        ("Kim Seoha_4471_assignsubmission_file/main.py", "Kim Seoha", "4471"),
        ("김 서하_4471_assignsubmission_file_/main.py", "김 서하", "4471"),
        ("Ó Brien-Lee_12_assignsubmission_file_main.py", "Ó Brien-Lee", "12"),
        ("Default group_assignsubmission_file/main.py", "Default group", ""),
        ("Kim_7_assignsubmission_file/lee_8_9000_main.py", "Kim", "7"),
        ("kimseoha_4471_90210_main-1.py", "kimseoha", "4471"),
        ("김서하_LATE_4471_90210_hw_2_300_a.py", "김서하", "4471"),
        ("kimseoha_4471_text.html", "kimseoha", "4471"),
        ("LATE_anon_aB3xZ_90210_main.py", "anon", "aB3xZ"),
        ("kimseoha_4471_90210_all.zip/src/main.py", "kimseoha", "4471"),
        ("minimax_1_100_kim.py", "1_100_kim", ""),
        ("hw_2026_1229_kim.py", "hw_2026_1229_kim", ""),
        ("cs_101_300_hw/kim.py", "cs_101_300_hw/kim", ""),
        ("kim_4471_number_game.py", "kim_4471", ""),
        ("20261234.py", "20261234", ""),
        ("main.py", "main.py", ""),
    ],
)
def test_a_student_is_named_from_the_path(path, name, id):
    [entry] = entries({path: "pass"})
    assert (entry.file, entry.student.name, entry.student.id) == (path, name, id)


def test_what_holds_the_files_names_the_student_only_if_they_do_not():
    [entry] = entries({"kim_7_900_a.py": ""}, top="cs_101_300_hw.zip")
    [late] = entries({"a.py": ""}, top="Lee_8_assignsubmission_file")
    assert (entry.student.name, late.student.name) == ("kim", "Lee")


def test_a_students_own_file_name_does_not_overrule_moodles_folder():
    [entry] = entries({"hw_1_20261234_kim.py": ""}, top="Kim_7_assignsubmission_file")
    assert (entry.student.name, entry.student.id) == ("Kim", "7")


def test_a_teachers_way_of_naming_files_is_not_taken_for_canvas():
    files = [
        f"과제_1_2026000{n}_{name}.py" for n, name in enumerate(["김민수", "이현우", "박서하"])
    ]
    assert names(dict.fromkeys(files, "")) == [file.removesuffix(".py") for file in files]
    # On Canvas, one student may hand in a file for each exercise, or a ZIP of many.
    files = ["kim_7_901_minimax.py", "kim_7_902_player.py", "kim_7_903_a.py"]
    files += [f"kim_7_904_all.zip/{n}.py" for n in range(3)]
    assert set(names(dict.fromkeys(files, ""))) == {"kim"}


def test_files_of_one_name_that_were_dropped_in_turn_are_different_students():
    read = [read_hand_in(HandedFile("hw.py", f"x = {n}".encode)) for n in range(3)]
    found = [entry.student.name for entry in entries_of(read, "minimax")]
    assert found == ["hw (hw.py)", "hw (hw.py, 2)", "hw (hw.py, 3)"]


def test_the_work_files_name_comes_first_and_covers_the_students_other_files():
    found = entries({moodle("Kim", 7, "a.py"): "pass", moodle("Kim", 7, "w.json"): work("서하")})
    assert {(each.student.name, each.student.on_platform) for each in found} == {("서하", "Kim")}
    assert names({"kim/minimax.py": "pass", "kim/bothends-work.json": work("서하")}) == ["서하"] * 2


def test_two_students_of_one_name_are_never_joined():
    one = work("Kim")
    assert names({moodle("A", 7, "w.json"): one, moodle("B", 8, "w.json"): one}) == [
        "Kim (A, 7)",
        "Kim (B, 8)",
    ]
    assert names({"a.json": one, "b.json": one}) == ["Kim (a.json)", "Kim (b.json)"]
    apart = {"a.json": work("가"), "b.json": work("\u1100\u1161")}
    assert names(apart) == ["가 (a.json)", "가 (b.json)"]
    ids = {f"{n}.json": work("Kim", id=id) for n, id in enumerate(["s1", "s2", "s1"])}
    assert names(ids) == ["Kim (s1)", "Kim (s2)", "Kim (s1)"]
    assert len(set(names({"week/kim.py": "", "week/lee.py": ""}))) == 2


def test_the_exercise_is_in_the_files_name_or_a_folders_but_not_the_students():
    files = ["minimax/kim.py", "minimax/player.py", moodle("Gary Player", 7, "a.py")]
    found = entries(dict.fromkeys(files, "pass"))
    assert [each.activity for each in found] == ["minimax", "player", ""]
    found = entries(dict.fromkeys(files, "pass"), "number-game")
    assert [bool(each.problem) for each in found] == [False, True, False]


def test_what_cannot_be_graded_has_a_row_with_the_reason_and_no_content():
    files = {
        "a.json": work(minimax="#" * 100_001, player="pass", lessons={"deque": []}),
        "b.json": work(**{f"e{n}": "" for n in range(MAX_ACTIVITIES + 1)}),
        "c.json": work(),
        "d.json": "[" * 100_000,
        "e.json": work(lessons=deque_lesson(6)),
    }
    found = entries(files)
    assert [(each.activity, each.problem and each.problem.key) for each in found] == [
        ("minimax", "grader.error.too_long"),
        ("player", None),
        ("lessons/deque", "grader.error.not_work"),
        ("", "marking.error.activities"),
        ("", "grader.error.no_code"),
        ("", "grader.error.not_work"),
        ("lessons/deque", None),
    ]
    assert found[0].content == ""

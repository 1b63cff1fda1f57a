import pytest

from pylib.lessons import registry
from tests.exercises.solutions import edited
from tests.lessons.sample import SAMPLE


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """Stands in for the catalogue."""
    monkeypatch.setattr(registry, "FOLDER", tmp_path)
    registry.find.cache_clear()
    yield tmp_path
    registry.find.cache_clear()


def check(api, slug, step, path, /, **params):
    return api(
        "lessons.catalog.check", slug=slug, step=step, route={"path": path, "params": params}
    )


def test_the_list_is_in_teaching_order_and_in_the_language_asked_for(api):
    answer = api("lessons.catalog.index", lang="ko")["answer"]
    assert [lesson["slug"] for lesson in answer["lessons"]][:3] == ["minimax", "deque", "fairness"]
    assert (answer["lessons"][0]["title"], answer["mistakes"]) == ("미니맥스와 메모이제이션", [])


@pytest.mark.parametrize("slug", ["", "Minimax", "../catalog/minimax", "minimax.toml"])
def test_an_unknown_lesson_is_a_message(api, slug):
    assert api("lessons.catalog.show", slug=slug)["error"]["key"] == "lessons.error.no_lesson"


@pytest.mark.parametrize("slug", registry.slugs())
def test_each_step_can_be_finished_as_the_page_is_told(api, slug):
    steps = api("lessons.catalog.show", slug=slug)["answer"]["steps"]
    for number, step in enumerate(steps, start=1):
        screen, revealed = step["screen"], step["revealed"]
        if step["question"]:
            assert screen["params"].get("to") == screen["params"].get("step")
            assert "to" not in revealed["params"]
        else:
            met = check(api, slug, number, revealed["path"], **revealed["params"])["answer"]
            assert met == [True] * len(step["goals"])


@pytest.mark.parametrize(
    ("path", "numbers", "met"),
    [
        ("/board", "2,100,3,100,2", [True, True, True]),
        ("/board", "1,2,3", [True, True, False]),
        ("/board", "-1", [False, False, True]),
        ("/board", "1,x,1", [False, False, False]),
        ("/board/solver", "1,9,1", [False, False, False]),
    ],
)
def test_any_board_that_fits_meets_the_goals(api, path, numbers, met):
    assert check(api, "minimax", 3, path, numbers=numbers, variant="take-only")["answer"] == met


def test_a_goal_never_runs_code_from_the_screen(api):
    answer = check(api, "minimax", 7, "/board/solver", method="mine", code="raise SystemExit")
    assert answer == {"answer": [False, False]}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
def test_a_teachers_file_is_read_as_windows_saves_it(api, folder, encoding):
    (folder / "mine.toml").write_bytes(SAMPLE.replace("\n", "\r\n").encode(encoding))
    assert api("lessons.catalog.show", slug="mine", lang="ko")["answer"]["title"] == "내 수업"


@pytest.mark.parametrize(
    ("data", "place"),
    [
        (b"\xff\0\xff\0\0", "broken.toml"),
        (b"a = " + b"[" * 5000, "broken.toml"),
        (edited(SAMPLE, ("won = yes", "wins = yes")).encode(), "broken.toml: step[2].goals.won"),
    ],
    ids=["binary", "nested", "measure"],
)
def test_a_broken_lesson_is_reported_beside_the_others(api, folder, data, place):
    (folder / "mine.toml").write_text(SAMPLE, encoding="utf-8")
    (folder / "broken.toml").write_bytes(data)
    answer = api("lessons.catalog.index")["answer"]
    assert [lesson["slug"] for lesson in answer["lessons"]] == ["mine"]
    assert [mistake["values"]["place"] for mistake in answer["mistakes"]] == [place]
    assert api("lessons.catalog.show", slug="broken")["error"] == answer["mistakes"][0]

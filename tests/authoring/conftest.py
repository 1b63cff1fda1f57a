import pytest

from tests.exercises.solutions import edited


class Written:
    """The course that `bothends new` writes, to be changed as a teacher would."""

    def __init__(self, path):
        self.path = path

    def edit(self, name, old, new):
        """With no `old`, the file is written afresh, or with no `new` either, removed."""
        file = self.path / name
        file.parent.mkdir(exist_ok=True)
        if new is None:
            file.unlink()
        else:
            file.write_text(edited(file.read_text("utf-8"), (old, new)) if old else new, "utf-8")


@pytest.fixture
def written(command, tmp_path):
    assert command("new", "my course").returncode == 0
    return Written(tmp_path / "my course")

"""The site's subjects and routes, for the page, the lessons, the exports and the build alike."""

from typing import Literal, get_args

Subject = Literal["board", "deque", "cards"]

SUBJECTS: tuple[Subject, ...] = get_args(Subject)
SECTIONS = (*SUBJECTS, "exercises", "lessons")

# The subjects' own screens, which are the ones that a lesson can show.
SCREENS = (
    *("/board", "/board/solver", "/board/judge", "/board/test"),
    *("/deque", "/deque/costs"),
    *("/cards", "/cards/play", "/cards/fairness"),
)

# A last part of "*" stands for any name.
PATHS = ("/", *SCREENS, "/exercises", "/exercises/*", "/lessons", "/lessons/*", "/class")

# The page downloads pylib in packs. These are the ones that each section's endpoints import.
PACKS: dict[str, tuple[str, ...]] = {
    "core": ("core",),
    **{subject: ("core", subject) for subject in SUBJECTS},
    "exercises": ("core", *SUBJECTS, "exercises"),
    "lessons": ("core", *SECTIONS),
    "marking": ("core", *SECTIONS, "decoder", "marking"),
}

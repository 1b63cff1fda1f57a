"""The lessons, as data. ``docs/lessons.md`` describes their files."""

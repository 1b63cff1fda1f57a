"""The exercises, one folder each. ``docs/exercises.md`` says what a folder holds."""

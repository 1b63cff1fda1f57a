"""Builds the site: the wheel, the Python runtime and the bundled page."""

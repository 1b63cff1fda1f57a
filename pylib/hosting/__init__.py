"""Serving and exporting the site. The browser never loads this package."""

DEFAULT_PORT = 8737

"""Serving and exporting the site. The browser never loads this package."""

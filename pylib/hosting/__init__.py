"""Serving and exporting the site. The browser never loads this package."""

DEFAULT_PORT = 8737
# Another, since the browser answers for the first from its offline copy of the app.
PREVIEW_PORT = 8738

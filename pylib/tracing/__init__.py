"""A run's calls, lines and results. Read ``trace`` first: it is plain data, for any language.

``recorder`` makes one from running Python, and ``builder.from_events`` makes one from JSON.
"""

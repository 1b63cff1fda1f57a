"""Quick solvers, each for one kind of rules. Tests hold them equal to ``table.py``.

``take_only`` and ``lanes`` solve the two variants of the number game, and ``left_end`` and
``both_ends`` solve the rest of the family.

Those two rest on one idea. What a take scores can be told from the range that it leaves: the sum
of that range if the ``rest`` is scored, or else the sum of the whole minus that. So each range has
a *worth* to whoever leaves it, ±sum − value, wherever they came from. The best take leaves the
range of most worth, and with ``take="any"`` that is a running maximum.
"""

"""Two quick solvers, each for one set of rules. Tests hold them equal to ``table.py``."""

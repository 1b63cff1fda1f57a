"""Run a student's Python inside our own, with its work counted. Start at ``module.py``."""

"""Test a student's code, for ``bothends judge``, ``bothends check`` and the page alike.

Read ``driver.py`` first. It takes a ``problem.py`` and a ``runner.py``, and gives a ``report.py``.
"""

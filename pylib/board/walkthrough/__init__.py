"""Turns a trace into what the solver screen shows, which is in ``views``.

For our five methods, read ``descriptions``, ``states`` and ``method``. For a student's code,
read ``student``, ``subproblems`` and ``notation``.
"""

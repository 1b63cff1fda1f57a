"""Turns a trace into what the solver screen shows, which is in ``views``.

For our five methods, read ``descriptions``, ``states`` and ``method``. A student's code has the
folder ``student``.
"""

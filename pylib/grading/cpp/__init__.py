"""Students' C++. Start with ``clang.py``, which builds and runs it in the browser."""

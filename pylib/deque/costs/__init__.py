"""What ``#/deque/costs`` shows: counted work, and the timings of real C++ containers."""

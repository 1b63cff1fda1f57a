"""What ``#/deque`` shows. Start at ``timeline``, which runs a script, and then ``scene``."""

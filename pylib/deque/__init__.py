"""A deque made of chunks and a map."""

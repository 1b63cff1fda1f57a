"""The deque screens' endpoints."""

"""Record any Python function as it runs: its calls, its lines and its results."""

"""One module a suite, each with ``run(bench)``. Its docstring is its heading."""

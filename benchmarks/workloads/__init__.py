"""What the suites time inside Pyodide. These import only the standard library and pylib."""

"""Tools for working on Both Ends. Users never import these."""

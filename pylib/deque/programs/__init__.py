"""C++ programs: built against containers that record their calls, and read back as scripts."""

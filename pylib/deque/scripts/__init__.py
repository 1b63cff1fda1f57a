"""Scripts of operations, for the page and the command: reading, running and narrating them."""

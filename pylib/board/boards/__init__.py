"""Where boards come from: text that someone typed, or a seed."""

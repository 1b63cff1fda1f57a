"""Online judges: their formats, and testing a solution against the solver."""

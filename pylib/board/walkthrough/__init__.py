"""What the solver screen shows about a traced run, be it one of our methods or a student's."""

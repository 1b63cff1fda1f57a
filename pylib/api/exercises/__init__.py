"""The exercises' endpoints. Only those in ``sandbox`` run students' code."""

"""The ways to run a student's code: as a function, or as a program that reads and prints."""

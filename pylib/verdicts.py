"""How a program's test ends, for the judge and for the exercises alike."""

from enum import Enum


class Verdict(Enum):
    ACCEPTED = "accepted"
    WRONG_ANSWER = "wrong-answer"
    TOO_SLOW = "too-slow"
    CRASHED = "crashed"

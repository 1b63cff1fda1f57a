"""``#/class``. The page holds the hand-ins and their marks, and sends what each call needs."""

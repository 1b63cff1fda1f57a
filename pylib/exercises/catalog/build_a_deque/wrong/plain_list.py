"""wrong-answer: the elements aren't in the chunks."""


class Deque(list):
    def __init__(self, new_chunk, chunk_size):
        self.push_back, self.pop_back, self.erase = self.append, self.pop, self.pop

    def push_front(self, value):
        self.insert(0, value)

    def pop_front(self):
        return self.pop(0)

"""too-slow: the ends are cheap, but insert and erase always shift the back."""

from collections import defaultdict


class Deque:
    def __init__(self, new_chunk, chunk_size):
        self.map, self.width, self.start, self.end = defaultdict(new_chunk), chunk_size, 0, 0

    def __len__(self):
        return self.end - self.start

    def __getitem__(self, index):
        chunk, slot = divmod(self.start + index, self.width)
        return self.map[chunk][slot]

    def __setitem__(self, index, value):
        chunk, slot = divmod(self.start + index, self.width)
        self.map[chunk][slot] = value

    def push_back(self, value):
        self.insert(len(self), value)

    def push_front(self, value):
        self.start -= 1
        self[0] = value

    def pop_back(self):
        self.end -= 1
        return self[len(self)]

    def pop_front(self):
        self.start += 1
        return self[-1]

    def insert(self, index, value):
        for at in range(len(self), index, -1):
            self[at] = self[at - 1]
        self[index] = value
        self.end += 1

    def erase(self, index):
        self.end -= 1
        for at in range(index, len(self)):
            self[at] = self[at + 1]

"""too-slow: it is a vector in chunks, so the front costs O(n)."""


class Deque:
    def __init__(self, new_chunk, chunk_size):
        self.new_chunk, self.width, self.map, self.size = new_chunk, chunk_size, [], 0

    def __len__(self):
        return self.size

    def __getitem__(self, index):
        return self.map[index // self.width][index % self.width]

    def insert(self, index, value):
        if self.size == len(self.map) * self.width:
            self.map.append(self.new_chunk())
        self.size += 1
        for at in range(index, self.size):
            chunk, slot = self.map[at // self.width], at % self.width
            chunk[slot], value = value, chunk[slot]

    def erase(self, index):
        value = self[index]
        self.size -= 1
        for at in range(index, self.size):
            self.map[at // self.width][at % self.width] = self[at + 1]
        return value

    def push_back(self, value):
        self.insert(self.size, value)

    def push_front(self, value):
        self.insert(0, value)

    def pop_back(self):
        return self.erase(self.size - 1)

    def pop_front(self):
        return self.erase(0)

class Deque:
    def __init__(self, new_chunk, chunk_size: int):
        self.new_chunk = new_chunk
        self.chunk_size = chunk_size
        self.map = []
        self.first_slot = 0
        self.size = 0

    def __len__(self) -> int:
        return self.size

    def __getitem__(self, index: int):
        chunk, slot = divmod(self.first_slot + index, self.chunk_size)
        return self.map[chunk][slot]

    def __setitem__(self, index: int, value) -> None:
        chunk, slot = divmod(self.first_slot + index, self.chunk_size)
        self.map[chunk][slot] = value

    def push_back(self, value) -> None:
        if self.first_slot + self.size == len(self.map) * self.chunk_size:
            self.map.append(self.new_chunk())
        self[self.size] = value
        self.size += 1

    def pop_back(self):
        self.size -= 1
        value = self[self.size]
        if (self.first_slot + self.size) % self.chunk_size == 0:
            self.map.pop()
        return value

    def push_front(self, value) -> None:
        if self.first_slot == 0:
            self.map.insert(0, self.new_chunk())
            self.first_slot = self.chunk_size
        self.first_slot -= 1
        self.size += 1
        self[0] = value

    def pop_front(self):
        value = self[0]
        self.first_slot += 1
        self.size -= 1
        if self.first_slot == self.chunk_size:
            self.map.pop(0)
            self.first_slot = 0
        return value

    def insert(self, index: int, value) -> None:
        if index < self.size - index:
            self.push_front(None)
            for at in range(index):
                self[at] = self[at + 1]
        else:
            self.push_back(None)
            for at in range(self.size - 1, index, -1):
                self[at] = self[at - 1]
        self[index] = value

    def erase(self, index: int) -> None:
        if index < self.size - 1 - index:
            for at in range(index, 0, -1):
                self[at] = self[at - 1]
            self.pop_front()
        else:
            for at in range(index, self.size - 1):
                self[at] = self[at + 1]
            self.pop_back()

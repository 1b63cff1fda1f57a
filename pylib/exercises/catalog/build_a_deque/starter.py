class Deque:
    def __init__(self, new_chunk, chunk_size: int):
        self.new_chunk = new_chunk
        self.chunk_size = chunk_size
        self.map = []  # The chunks, in order.
        self.first_slot = 0  # Where element 0 is, in the first chunk.
        self.size = 0

    def __len__(self) -> int:
        return self.size

    def __getitem__(self, index: int):
        chunk, slot = divmod(self.first_slot + index, self.chunk_size)
        return self.map[chunk][slot]

    def push_back(self, value) -> None:
        pass

    def pop_back(self):
        pass

    def push_front(self, value) -> None:
        pass

    def pop_front(self):
        pass

    def insert(self, index: int, value) -> None:
        pass

    def erase(self, index: int) -> None:
        pass


if __name__ == "__main__":
    d = Deque(lambda: [None] * 4, 4)
    d.push_back(1)
    d.push_front(2)
    print(len(d), d.map)

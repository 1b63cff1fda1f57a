"""wrong-answer: the slot wraps round, but the chunk doesn't move on."""


def locate(first_slot, index, chunk_size):
    return index // chunk_size, (first_slot + index) % chunk_size

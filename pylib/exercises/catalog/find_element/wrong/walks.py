"""too-slow: it counts the chunks one by one."""


def locate(first_slot, index, chunk_size):
    chunk, slot = 0, first_slot + index
    while slot >= chunk_size:
        chunk, slot = chunk + 1, slot - chunk_size
    return chunk, slot

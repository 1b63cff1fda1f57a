"""wrong-answer: it takes the first chunk to be full."""


def locate(first_slot, index, chunk_size):
    return divmod(index, chunk_size)

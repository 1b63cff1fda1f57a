"""wrong-answer: the chunk is a float."""


def locate(first_slot, index, chunk_size):
    slot = (first_slot + index) % chunk_size
    return (first_slot + index - slot) / chunk_size, slot

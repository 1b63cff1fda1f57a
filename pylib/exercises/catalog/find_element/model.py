def locate(first_slot: int, index: int, chunk_size: int) -> tuple[int, int]:
    position = first_slot + index
    return position // chunk_size, position % chunk_size

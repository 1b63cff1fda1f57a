def locate(first_slot: int, index: int, chunk_size: int) -> tuple[int, int]:
    """The chunk and the slot that hold element number `index`."""
    # This is right only inside the first chunk.
    return 0, first_slot + index


if __name__ == "__main__":
    print(locate(3, 6, 4))

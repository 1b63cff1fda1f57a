def locate(first_slot: int, index: int, chunk_size: int) -> tuple[int, int]:
    """`index`번 원소가 들어 있는 청크와 칸."""
    # 지금은 첫 청크 안에서만 맞습니다.
    return 0, first_slot + index


if __name__ == "__main__":
    print(locate(3, 6, 4))

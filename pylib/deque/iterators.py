"""A container's iterators, which behave as those of ``collections.deque`` do."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Protocol, Self, TypeVar

from pylib.deque.store import Store

T = TypeVar("T")


class _Versioned(Protocol):
    _store: Store
    _version: int


class Forwards(Iterator[T]):
    """An iterator that can be pickled, and fails once its container has changed length."""

    __slots__ = ("_container", "_done", "_version")

    def __init__(self, container: _Versioned, done: int = 0) -> None:
        self._container = container
        self._version = container._version
        self._done = done

    def __next__(self) -> T:
        if self._container._version != self._version:
            raise RuntimeError("deque mutated during iteration")
        store = self._container._store
        if self._done >= store.size:
            raise StopIteration
        value: T = store.get(self._index(store.size))
        self._done += 1
        return value

    def __length_hint__(self) -> int:
        return max(0, self._container._store.size - self._done)

    def __reduce__(self) -> tuple[Callable[..., Self], tuple[_Versioned, int]]:
        return type(self), (self._container, self._done)

    def _index(self, size: int) -> int:
        return self._done


class Backwards(Forwards[T]):
    __slots__ = ()

    def _index(self, size: int) -> int:
        return size - 1 - self._done

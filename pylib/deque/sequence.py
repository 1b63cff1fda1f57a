"""The interface of ``collections.deque``, on top of any store."""

from __future__ import annotations

import operator
import sys
from collections.abc import Iterable, Iterator, MutableSequence
from reprlib import recursive_repr
from typing import Any, SupportsIndex, TypeVar

from pylib.deque.iterators import Backwards, Forwards
from pylib.deque.store import Counters, End, Store

T = TypeVar("T")


class DoubleEnded(MutableSequence[T]):
    """Methods do what ``collections.deque``'s do, and change nothing if memory is refused.

    The costs given are a deque's. A vector's differ only at the front, where a change is O(n).
    """

    __slots__ = ("__weakref__", "_maxlen", "_store", "_version")

    _store: Store
    _maxlen: int | None
    _version: int  # counts the changes that put iterators out of step

    def _reset(self, store: Store, iterable: Iterable[T], maxlen: int | None) -> None:
        if maxlen is not None and (maxlen := operator.index(maxlen)) < 0:
            raise ValueError("maxlen must be non-negative")
        before = self._store, self._maxlen
        self._store, self._maxlen = store, maxlen
        self._version += 1
        try:
            self._extend(iterable, "back")
        except MemoryError:
            self._store, self._maxlen = before
            # The traceback would keep a half-built container, and its memory, alive.
            store.release()
            raise

    @property
    def maxlen(self) -> int | None:
        """The most elements that it holds, or None. Past that, a push drops one at the other end.

        >>> from pylib.deque import ChunkedDeque
        >>> ChunkedDeque("abc", maxlen=2)
        ChunkedDeque(['b', 'c'], maxlen=2)
        """
        return self._maxlen

    @property
    def counters(self) -> Counters:
        """The moves and allocations so far, and the memory now. O(1).

        >>> from pylib.deque import ChunkedDeque
        >>> ChunkedDeque(layout="gcc").counters.bytes_held
        576
        """
        return self._store.counters

    def check(self) -> None:
        """Raise ``AssertionError`` unless the structure is sound and has leaked nothing. O(n).

        >>> from pylib.deque import ChunkedDeque
        >>> ChunkedDeque("abc").check()
        """
        self._store.check()
        assert self._maxlen is None or len(self) <= self._maxlen, "longer than maxlen"

    def __len__(self) -> int:
        return self._store.size

    # Like collections.deque, these take no slices.
    def __getitem__(self, index: SupportsIndex, /) -> T:  # type: ignore[override]
        value: T = self._store.get(self._checked(index))
        return value

    def __setitem__(self, index: SupportsIndex, value: T, /) -> None:  # type: ignore[override]
        self._store.set(self._checked(index), value)

    def __delitem__(self, index: SupportsIndex, /) -> None:  # type: ignore[override]
        index = self._checked(index)
        self._version += 1
        self._store.erase(index, self._store.erasing_end(index))

    def append(self, value: T, /) -> None:
        """Add at the back. Amortised O(1).

        >>> from pylib.deque import ChunkedDeque
        >>> d = ChunkedDeque("abc")
        >>> d.append("x")
        >>> "".join(d)
        'abcx'
        """
        self._push(value, "back")

    def appendleft(self, value: T, /) -> None:
        """Add at the front. Amortised O(1).

        >>> from pylib.deque import ChunkedDeque
        >>> d = ChunkedDeque("abc")
        >>> d.appendleft("x")
        >>> "".join(d)
        'xabc'
        """
        self._push(value, "front")

    def pop(self) -> T:  # type: ignore[override]
        """Remove the last element and return it, or raise ``IndexError``. O(1).

        >>> from pylib.deque import ChunkedDeque
        >>> ChunkedDeque("abc").pop()
        'c'
        """
        return self._pop("back")

    def popleft(self) -> T:
        """Remove the first element and return it, or raise ``IndexError``. O(1).

        >>> from pylib.deque import ChunkedDeque
        >>> ChunkedDeque("abc").popleft()
        'a'
        """
        return self._pop("front")

    def extend(self, values: Iterable[T], /) -> None:
        """Add k values at the back. Amortised O(k).

        >>> from pylib.deque import ChunkedDeque
        >>> d = ChunkedDeque("abc")
        >>> d.extend("xy")
        >>> "".join(d)
        'abcxy'
        """
        self._extend(values, "back")

    def extendleft(self, values: Iterable[T], /) -> None:
        """Add k values at the front one by one, which reverses them. Amortised O(k).

        >>> from pylib.deque import ChunkedDeque
        >>> d = ChunkedDeque("abc")
        >>> d.extendleft("xy")
        >>> "".join(d)
        'yxabc'
        """
        self._extend(values, "front")

    def insert(self, index: SupportsIndex, value: T, /) -> None:
        """Add before ``index`` by shifting the nearer side. O(min(index, n - index)).

        >>> from pylib.deque import ChunkedDeque
        >>> d = ChunkedDeque("abc")
        >>> d.insert(1, "x")
        >>> "".join(d)
        'axbc'
        """
        store = self._store
        # As in a slice, an index past either end means that end.
        index, _, _ = slice(operator.index(index), None).indices(store.size)
        if store.size == self._maxlen:
            raise IndexError("deque already at its maximum size")
        store.insert(index, value, store.inserting_end(index))
        self._version += 1

    def clear(self) -> None:
        """Remove every element. The layout decides what memory is kept. O(n).

        >>> from pylib.deque import ChunkedDeque
        >>> d = ChunkedDeque("abc")
        >>> d.clear()
        >>> "".join(d)
        ''
        """
        if self._store.size:
            self._version += 1
        self._store.clear()

    def remove(self, value: T, /) -> None:
        """Remove the first element that equals ``value``, or raise ``ValueError``. O(n).

        >>> from pylib.deque import ChunkedDeque
        >>> d = ChunkedDeque("abc")
        >>> d.remove("b")
        >>> "".join(d)
        'ac'
        """
        del self[self._find(value, 0, sys.maxsize, IndexError)]

    def index(self, value: Any, start: int = 0, stop: int = sys.maxsize, /) -> int:
        """Where ``value`` first is, from ``start`` and before ``stop``, or ``ValueError``. O(n).

        >>> from pylib.deque import ChunkedDeque
        >>> ChunkedDeque("abab").index("a", 1)
        2
        """
        return self._find(value, start, stop, RuntimeError)

    def count(self, value: Any, /) -> int:
        """How many elements equal ``value``. O(n).

        >>> from pylib.deque import ChunkedDeque
        >>> ChunkedDeque("abab").count("a")
        2
        """
        return sum(1 for _ in self._matches(value, range(len(self)), RuntimeError))

    def __contains__(self, value: object, /) -> bool:
        return any(True for _ in self._matches(value, range(len(self)), RuntimeError))

    def reverse(self) -> None:
        """Reverse the elements in place. O(n).

        >>> from pylib.deque import ChunkedDeque
        >>> d = ChunkedDeque("abc")
        >>> d.reverse()
        >>> "".join(d)
        'cba'
        """
        self._version += 1
        self._overwrite(self._store.values()[::-1])

    def rotate(self, steps: SupportsIndex = 1, /) -> None:
        """Carry k elements from the back to the front, by the shorter way. O(min(k, n - k)).

        >>> from pylib.deque import ChunkedDeque
        >>> d = ChunkedDeque("abc")
        >>> d.rotate(1)
        >>> "".join(d)
        'cab'
        """
        store, steps = self._store, operator.index(steps)
        if store.size < 2:
            return
        self._version += 1
        steps %= store.size
        rightwards = steps <= store.size // 2
        for done in range(steps if rightwards else store.size - steps):
            try:
                value = store.get(store.size - 1 if rightwards else 0)
                store.push(value, "front" if rightwards else "back")
            except MemoryError:
                # Undoing must not allocate, so the elements are written back in their old order.
                values, cut = store.values(), done if rightwards else -done
                self._overwrite(values[cut:] + values[:cut])
                raise
            store.pop("back" if rightwards else "front")
            store.moves += 1

    def __iter__(self) -> Iterator[T]:
        return Forwards(self)

    def __reversed__(self) -> Iterator[T]:
        return Backwards(self)

    @recursive_repr("[...]")
    def __repr__(self) -> str:
        limit = "" if self._maxlen is None else f", maxlen={self._maxlen}"
        return f"{type(self).__name__}({list(self)!r}{limit})"

    def _checked(self, index: SupportsIndex) -> int:
        index, size = operator.index(index), self._store.size
        if not -size <= index < size:
            raise IndexError("deque index out of range")
        return index % size

    def _push(self, value: T, end: End) -> tuple[T, ...]:
        """Add at one end, and return the element that ``maxlen`` pushes out, if any."""
        store = self._store
        if self._maxlen == 0:
            return ()
        store.push(value, end)
        self._version += 1
        if self._maxlen is not None and store.size > self._maxlen:
            return (store.pop("back" if end == "front" else "front"),)
        return ()

    def _pop(self, end: End) -> T:
        if not self._store.size:
            raise IndexError("pop from an empty deque")
        self._version += 1
        value: T = self._store.pop(end)
        return value

    def _extend(self, values: Iterable[T], end: End) -> None:
        store, size = self._store, self._store.size
        pushed_out: list[T] = []
        try:
            for value in store.values() if values is self else values:
                gone = self._push(value, end)
                if len(pushed_out) < size:
                    pushed_out += gone
        except MemoryError:
            # Undoing must not allocate, so the old elements are written over the new ones.
            while store.size > size:
                store.pop(end)
            if pushed_out and end == "back":
                self._overwrite((pushed_out + store.values())[:size])
            elif pushed_out:
                self._overwrite((store.values() + pushed_out[::-1])[-size:])
            raise

    def _overwrite(self, values: list[T]) -> None:
        for index, value in enumerate(values):
            self._store.set(index, value)

    def _find(self, value: object, start: int, stop: int, if_changed: type[Exception]) -> int:
        for index in self._matches(value, range(len(self))[start:stop], if_changed):
            return index
        raise ValueError(f"{value!r} is not in deque")

    def _matches(self, value: object, indices: range, if_changed: type[Exception]) -> Iterator[int]:
        version = self._version
        for index in indices:
            element = self._store.get(index)
            found = element is value or bool(element == value)
            if self._version != version:
                raise if_changed("deque mutated during iteration")
            if found:
                yield index

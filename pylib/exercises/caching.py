"""``functools.lru_cache`` in plain Python, for students' code. ``functools.cache`` calls it too.

The real one is C, so recursion through it uses the browser's own stack, and a few hundred calls
kill the runtime. Calls from Python to Python end in an ordinary ``RecursionError``.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import update_wrapper
from typing import Any, NamedTuple

_MISSING = object()


class CacheInfo(NamedTuple):
    hits: int
    misses: int
    maxsize: int | None
    currsize: int


def lru_cache(maxsize: Any = 128, typed: bool = False) -> Callable[..., Any]:
    if callable(maxsize):
        return _cached(maxsize, 128, typed)
    limit = None if maxsize is None else max(maxsize, 0)
    return lambda function: _cached(function, limit, typed)


def _cached(function: Callable[..., Any], maxsize: int | None, typed: bool) -> Callable[..., Any]:
    results: dict[object, object] = {}  # The least recently used comes first.
    hits = misses = 0

    def wrapper(*args: Any, **kwargs: Any) -> Any:
        nonlocal hits, misses
        key = (*args, _MISSING, *kwargs.items()) if kwargs else args
        if typed:
            key += tuple(map(type, (*args, *kwargs.values())))
        result = results.get(key, _MISSING)
        if result is _MISSING:
            misses += 1
            result = results[key] = function(*args, **kwargs)
            if maxsize is not None and len(results) > maxsize:
                del results[next(iter(results))]
        else:
            hits += 1
            if maxsize is not None:
                results[key] = results.pop(key)
        return result

    def cache_clear() -> None:
        nonlocal hits, misses
        results.clear()
        hits = misses = 0

    update_wrapper(wrapper, function)
    vars(wrapper).update(
        cache_clear=cache_clear,
        cache_info=lambda: CacheInfo(hits, misses, maxsize, len(results)),
        cache_parameters=lambda: {"maxsize": maxsize, "typed": typed},
    )
    return wrapper

"""What to try when Clang refuses a program that a judge's GCC may well accept."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

from pylib.grading.cpp import portable
from pylib.grading.cpp.commands import SOURCE
from pylib.grading.cpp.diagnostics import NEW_IN_CPP17, clashing_names, other_standard, read_errors

# With GCC too, <iostream> alone declares these.
_IN_IOSTREAM = {"begin", "end", "left", "right", "max", "min", "move", "next", "prev", "swap"}
_ONLY_GCC_HAS = re.compile(
    r"'(bits|ext|tr1|tr2|sys|atcoder|boost)/\S+' file not found|__gnu_|variable-sized"
    r"|(identifier|named|name|builtin) '_[_A-Z]|'\w*rlimit'|in asm|too large|memory too small"
    r"|'(\w*regex\w*|smatch|thread|mutex|variant|(from|to)_chars|any|format|print\w*n)'"
    r"|not supported|symbol type mismatch|duplicate symbol|undefined symbol: (std::|[^(]*$)"
)


@dataclass(frozen=True, slots=True)
class Attempt:
    """One way to compile a program. With no ``standard``, the precompiled header serves."""

    source: str
    standard: str | None = None
    is_wide: bool = True
    narrow_lines: frozenset[int] = frozenset()

    @property
    def text(self) -> str:
        return portable.widened(self.source, self.narrow_lines) if self.is_wide else self.source

    def remedied(self, printed: str) -> Attempt | None:
        """Another attempt that may get past these errors, if there is one."""
        errors = read_errors(printed, SOURCE)

        def lines_with(words: str) -> frozenset[int]:
            return frozenset(e.line for e in errors if e.line and re.search(words, e.text))

        zeroed = portable.with_arrays_zeroed(self.source, lines_with("variable-sized"))
        source = portable.renamed(zeroed, self._names_free_on_a_judge(printed))
        if source != self.source:
            return replace(self, source=source)
        # A debugging template has overloads for both long and long long.
        if self.is_wide and not self.narrow_lines and (clashes := lines_with("redefinition")):
            return replace(self, narrow_lines=self._with_lone_long(clashes, printed))
        if not self.standard and other_standard("", source):
            return replace(self, standard=other_standard("", source))
        return replace(self, is_wide=False) if self.text != self.source else None

    def _names_free_on_a_judge(self, printed: str) -> set[str]:
        """The precompiled header declares the whole library, whatever the program includes."""
        names = {name for name in clashing_names(printed) if not name.endswith(portable.OWN)}
        if "bits/stdc++.h" in self.source:
            return names & NEW_IN_CPP17
        return names - _IN_IOSTREAM if "<iostream>" in self.source else names

    @staticmethod
    def _with_lone_long(clashes: frozenset[int], printed: str) -> frozenset[int]:
        earlier = re.findall(rf"{SOURCE}:(\d+):\d+: note: previous definition", printed)
        return clashes | frozenset(map(int, earlier))


def is_browsers_limit(printed: str) -> bool:
    """Whether the first error comes from what this toolchain lacks, and not from the program.

    >>> is_browsers_limit("main.cpp:1:10: fatal error: 'atcoder/all' file not found")
    True
    """
    return bool(_ONLY_GCC_HAS.search(read_errors(printed, SOURCE)[0].text))

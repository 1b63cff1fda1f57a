"""A student's source text: which language it is in, and what has to go around it."""

from __future__ import annotations

import re
from dataclasses import dataclass
from enum import Enum

from pylib.grading.cpp.commands import AFTER_THE_LAST, FIRST_LINE
from pylib.messages import Message

SOURCE_SUFFIXES = (".py", ".cpp", ".cc", ".cxx")

_CPP_LINE = re.compile(r'^[ \t]*#\s*(include\s*[<"]|define \w)|[;{}]\s*(//.*)?$', re.MULTILINE)
_PYTHON_LINE = re.compile(
    r"^[ \t]*(import \w+\b(?!\.\w+\.)|from [\w.]+ import|print\("
    r"|(def|class|if|elif|else|for|while)\b[^;{\n]*:\s*(#.*)?$)|\binput\(\)",
    re.MULTILINE,
)
# What a web page or a word processor leaves in code that is copied from it.
_COPYING_DEBRIS = {
    **dict.fromkeys(map(ord, "\u00a0\u2002\u2003\u2009\u202f\u3000"), " "),
    **dict.fromkeys(map(ord, "\ufeff\u200b\u2060\x1a")),
    ord("\r"): "\n",
}


class CodeLanguage(Enum):
    """A language that students' programs may be in."""

    PYTHON = "python"
    CPP = "cpp"

    @property
    def filename(self) -> str:
        return "main.py" if self is CodeLanguage.PYTHON else "main.cpp"


def language_of(code: str) -> CodeLanguage:
    """The language that more of the lines look like, in O(n). The code needn't compile.

    >>> language_of("int main() {\\n}").value, language_of("print(1);").value
    ('cpp', 'python')
    """
    code = tidied(code)
    is_cpp = len(_CPP_LINE.findall(code)) > 2 * len(_PYTHON_LINE.findall(code))
    return CodeLanguage.CPP if is_cpp else CodeLanguage.PYTHON


def tidied(code: str) -> str:
    r"""The code with plain spaces and line ends.

    >>> tidied("\ufeffif x:\r\n\u00a0 pass")
    'if x:\n  pass'
    """
    return code.replace("\r\n", "\n").translate(_COPYING_DEBRIS)


@dataclass(frozen=True, slots=True)
class Source:
    """A whole program: the student's ``code``, and what a site such as LeetCode puts around it."""

    language: CodeLanguage
    code: str
    before: str = ""
    after: str = ""
    notes: tuple[Message, ...] = ()  # On how it was read, for the report.

    @property
    def text(self) -> str:
        """All of it as one file, in which errors still name the student's own lines.

        >>> Source(CodeLanguage.PYTHON, "print(1)").text
        'print(1)'
        """
        if not self.before and not self.after:
            return self.code
        if self.language is CodeLanguage.CPP:
            return f"{self.before}{FIRST_LINE}{self.code}\n{AFTER_THE_LAST}{self.after}"
        return f"{self.before}exec(compile({self.code!r}, 'main.py', 'exec'))\n{self.after}"

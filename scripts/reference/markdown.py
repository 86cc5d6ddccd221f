"""Turns a header's comments into Markdown that shows exactly their text."""

import re
from collections.abc import Callable
from itertools import groupby, takewhile

from calls import ARGUMENTS

# What a comment marks as code itself, and Koma's names with any arguments.
CODE = re.compile(rf"`([^`]+)`|\b((?:km_|Km(?=[A-Z])|KM_)\w*)({ARGUMENTS})?")

Linker = Callable[[str], str | None]  # the address of a name's entry


def escape(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>&|~#$@]|:(?=//|\w+:)|(?<=www)\.", r"\\\g<0>", text)


def code(text: str) -> str:
    ticks = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    return f"{ticks} {text} {ticks}" if "`" in text else f"`{text}`"


def inline(text: str, link: Linker) -> str:
    text, result, done = " ".join(text.split()), "", 0
    for match in CODE.finditer(text):
        span, address = code(match[1] or match[0]), link(match[2] or "")
        result += escape(text[done : match.start()]) + (f"[{span}]({address})" if address else span)
        done = match.end()
    # At the start of a line these would begin a list, or underline a heading.
    return re.sub(r"^(\d*)([-+=]|(?<=\d)[.)])", r"\1\\\2", result + escape(text[done:]))


def cell(markdown: str) -> str:
    """A table ends a cell at a bar even within a code span."""
    return re.sub(r"(?<!\\)\|", r"\\|", markdown)


def blocks(comment: list[str], link: Linker) -> list[str]:
    """Paragraphs, and the indented lines as they are."""
    result = []
    for (has_text, indented), group in groupby(comment, lambda line: (bool(line), line.startswith(" "))):
        lines = list(group)
        if indented:
            margin = min(len(line) - len(line.lstrip()) for line in lines)
            fence = "`" * max(3, *(len(ticks) + 1 for line in lines for ticks in re.findall("`*", line)))
            result.append("\n".join([fence, *(line[margin:] for line in lines), fence]))
        elif has_text:
            result.append(inline(" ".join(lines), link))
    return result


def first_sentence(comment: list[str]) -> str:
    prose = " ".join(takewhile(lambda line: line and not line.startswith(" "), comment))
    return re.sub(":$", ".", re.split(r'(?<=[^.]\.) (?=[A-Z`k"])', prose, maxsplit=1)[0])

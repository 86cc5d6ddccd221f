"""The manual's pages, split into prose and blocks of code."""

import re
from dataclasses import dataclass
from pathlib import Path

BLOCK = re.compile(
    r"^(?:<!-- (?P<key>given|program): (?P<note>(?:(?!-->).)*?) -->\n)?"
    r"(?P<indent> *)```(?P<language>[\w+]*)\n(?P<code>.*?)^(?P=indent)```$",
    re.MULTILINE | re.DOTALL,
)


@dataclass
class Block:
    language: str
    code: str
    line: int
    given: str  # from <!-- given: ... -->: declarations that a fragment takes for granted
    program: str  # from <!-- program: ... -->: the name under which the tests run it


class Page:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.text = path.read_text(encoding="utf-8")
        self.blocks = [self.block(match) for match in BLOCK.finditer(self.text)]
        # As long as the text, so that a place in one is the same place in the other.
        self.prose = BLOCK.sub(lambda match: re.sub(r".", " ", match[0]), self.text)

    def block(self, match: re.Match[str]) -> Block:
        notes = {match["key"]: match["note"]}
        line = self.line_at(match.start("code"))
        return Block(match["language"], match["code"], line, notes.get("given", ""), notes.get("program", ""))

    def line_at(self, offset: int) -> int:
        return self.text.count("\n", 0, offset) + 1

    def source(self, block: Block) -> str:
        """A block's code, which a compiler's messages place in this page."""
        return f'#line {block.line} "{self.path.as_posix()}"\n{block.code}'


def pages(root: Path) -> list[Page]:
    return [Page(path) for path in sorted([*root.glob("*.md"), *root.glob("docs/**/*.md")])]

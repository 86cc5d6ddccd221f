"""Checks the manual's C code, the names and files that it mentions, and its links.

Usage: check.py SOURCE_FOLDER INCLUDE_FOLDER

A block of C without `main` is a fragment, and is compiled as the body of a function. What it uses
without declaring goes in a comment on the line above it: <!-- given: int score; void jump(void); -->
"""

import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import unquote

from manual import Page, pages

NAME = re.compile(r"(?<![A-Za-z0-9_#])(?<!id=\")(?:km_|Km(?=[A-Z])|KM_)[A-Za-z0-9_]*")
SOURCE_PATH = re.compile(r"`((?:bench|cmake|examples|include|scripts|src|tests|tools)/[\w./-]*)`")
LINK = re.compile(r'(?:\]\(|<img src=")(?!https?:)([^)"#]*)(?:#([^)]*))?[)"]')
CODE_SPAN = re.compile(r"(`+).+?\1")
FRAGMENT_HEADERS = "#include <koma.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n"
STRICT = ["-std=c23", "-Wall", "-Wextra", "-Wpedantic", "-Werror"]

Fault = tuple[int, str]  # a place in the page's text, and what is wrong there


def compiles(manual: list[Page], include: Path) -> bool:
    programs: list[str] = []
    fragments: list[str] = []
    for page in manual:
        for block in page.blocks:
            if block.language == "c" and "int main(" in block.code:
                programs.append(page.source(block))
            elif block.language == "c":
                fragments.append(f"void fragment{len(fragments)}(void) {{\n{block.given}\n{page.source(block)}}}\n")
    print(f"{len(manual)} pages, {len(programs)} programs, {len(fragments)} fragments")
    # A fragment may leave its results unused, and what it is given has no value.
    lenient = "".join(f'#pragma GCC diagnostic ignored "-W{name}"\n' for name in
                      ["unused-variable", "unused-but-set-variable", "uninitialized"])
    with TemporaryDirectory() as folder:
        files = []
        for number, source in enumerate([*programs, "".join([FRAGMENT_HEADERS, lenient, *fragments])]):
            files.append(Path(folder, f"{number}.c"))
            files[-1].write_text(source, encoding="utf-8")
        return subprocess.run(["cc", *STRICT, "-fsyntax-only", f"-I{include}", *map(str, files)]).returncode == 0


def declared_names(include: Path) -> set[str]:
    command = ["cc", "-E", "-dD", str(include / "koma.h")]
    return set(NAME.findall(subprocess.run(command, check=True, capture_output=True, text=True).stdout))


def unknown_names(page: Page, known: set[str]) -> Iterator[Fault]:
    for match in NAME.finditer(page.prose):
        # km_ease_in_NAME and KM_PAD_ stand for families of names, and km__ starts the internal ones.
        stem = match[0].removesuffix("NAME")
        is_family = stem.endswith("_") and any(name.startswith(stem) for name in known)
        is_plural = stem.startswith("Km") and stem.removesuffix("s") in known
        if not (match[0] in known or is_family or is_plural or stem.startswith("km__")):
            yield match.start(), f"the headers declare no {match[0]}"


def missing_files(page: Page, root: Path) -> Iterator[Fault]:
    for match in SOURCE_PATH.finditer(page.prose):
        if "NAME" not in match[1] and not (root / match[1]).exists():
            yield match.start(), f"there is no {match[1]}"


def anchors(page: Page) -> set[str]:
    """Those that the page names, and those that GitHub makes of its headings."""
    found = set(re.findall(r'<a id="([^"]+)">', page.prose))
    for heading in re.findall(r"^#+ (.*)", page.prose, re.MULTILINE):
        first = slug = re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
        repeats = 0
        while slug in found:
            repeats += 1
            slug = f"{first}-{repeats}"
        found.add(slug)
    return found


def broken_links(page: Page, anchors_of: dict[Path, set[str]]) -> Iterator[Fault]:
    for match in LINK.finditer(CODE_SPAN.sub(lambda span: " " * len(span[0]), page.prose)):
        target = (page.path.parent / unquote(match[1]) if match[1] else page.path).resolve()
        if not target.exists():
            yield match.start(), f"the link to {match[1]} leads nowhere"
        elif match[2] and unquote(match[2]) not in anchors_of.get(target, set()):
            yield match.start(), f"{target.name} has no #{match[2]}"


def main(root: Path, include: Path) -> bool:
    manual = pages(root)
    names = declared_names(include)
    shader_names = {name for path in root.glob("src/**/*.glsl") for name in NAME.findall(path.read_text("utf-8"))}
    anchors_of = {page.path.resolve(): anchors(page) for page in manual}
    sound = compiles(manual, include)
    for page in manual:
        known = names | shader_names if any(block.language == "glsl" for block in page.blocks) else names
        unread = [(fence.start(), "this fence has no partner") for fence in re.finditer("```", page.prose)]
        for offset, message in [*unread, *unknown_names(page, known), *missing_files(page, root),
                                *broken_links(page, anchors_of)]:
            print(f"{page.path}:{page.line_at(offset)}: {message}")
            sound = False
    return sound


if __name__ == "__main__":
    sys.exit(0 if main(Path(sys.argv[1]), Path(sys.argv[2])) else 1)

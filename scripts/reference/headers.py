"""Reads a public header into entries: its declarations as C sees them, each with its comment.

A comment belongs to the declaration below it. One that starts with "These", "Each" or "Both", or
that has a blank line below it, is a paragraph of its own, and `// ---- Title` is a heading.
The words "for bindings" set apart what follows, down to the next blank line; after "what the macros
are made of", or in a heading, down to the next heading.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path


class Kind(Enum):
    HEADING = auto()
    PARAGRAPH = auto()
    FUNCTION = auto()
    MACRO = auto()
    CONSTANT = auto()
    CALLBACK = auto()
    STRUCT = auto()
    ENUM = auto()


@dataclass
class Member:
    """A line of a struct, or a run of an enum's values."""

    code: str
    names: list[str]
    comment: str


@dataclass
class Entry:
    kind: Kind
    comment: list[str]
    name: str = ""
    result: str = ""
    parameters: str = ""
    body: str = ""  # what a macro or constant stands for
    members: list[Member] = field(default_factory=list)
    for_bindings: bool = False


@dataclass
class Header:
    name: str
    introduction: list[str]
    entries: list[Entry]
    helpers: dict[str, str]  # the bodies of its hidden macros


SCAFFOLDING = re.compile(r"\s*(#include|#define KM_\w+_H$|KM_(BEGIN|END)_C|// clang-format|// NOLINT)")
DEFINE = re.compile(r"#define (\w+)(?:\((.*?)\))?\s*(.*)")
SIGNATURE = re.compile(r"(typedef )?(.+?) ?\b(\w+)\((.*)\)")
TYPE = re.compile(r"(?:typedef )?(struct|enum) ?(\w*) ?\{(.*)\}", re.DOTALL)
SPEAKS_OF_SEVERAL = re.compile(r"(These|Each|Both)\b")


def is_hidden(name: str) -> bool:
    # A widget's macro fills in its `site`.
    return "detail" in name.lower() or name in ("site", "KM_BEGIN_C", "KM_END_C", "KM_VALUE", "KM_OPTIONS")


def lines_of_c(text: str) -> Iterator[str]:
    """Without what only C++ sees, and without the macros that differ between compilers."""
    conditions: list[str] = []
    for line in text.replace("\\\n", " ").splitlines():
        if line.startswith("#if"):
            conditions.append("guard" if line.endswith("_H") else "c++" if "__cplusplus" in line else "other")
        elif line.startswith("#el"):
            conditions[-1] = "c" if conditions[-1] == "c++" else "other"
        elif line.startswith("#endif"):
            conditions.pop()
        elif set(conditions) <= {"guard", "c"} and not SCAFFOLDING.match(line):
            yield line


def split_comment(line: str) -> tuple[str, str]:
    code, _, comment = line.partition("//")
    return " ".join(code.split()), comment.removeprefix(" ")


def statements(lines: Iterator[str]) -> Iterator[tuple[list[str], str]]:
    """Each statement's text, after the comment above it. A blank line is an empty statement."""
    comment: list[str] = []
    for line in lines:
        if line.lstrip().startswith("//"):
            comment.append(split_comment(line)[1])
            continue
        text, code = line, split_comment(line)[0]
        is_whole = not code or code.startswith("#") or re.match(r"KM_DETAIL_\w+($|[(;])", code)
        while not is_whole and (code.count("{") > code.count("}") or code[-1] not in ";}"):
            line = next(lines)
            text, code = f"{text}\n{line}", f"{code} {split_comment(line)[0]}".strip()
        yield comment, text
        comment = []


def declared_names(code: str) -> list[str]:
    pointer_to_function = re.search(r"\(\*(\w+)\)", code)
    if pointer_to_function:
        return [pointer_to_function[1]]
    return re.findall(r"(\w+)(?:\[\w+\])*(?:,|$)", code)


def fields(body: str, helpers: dict[str, str]) -> Iterator[Member]:
    for above, text in statements(iter(body.strip().splitlines())):
        code, beside = split_comment(text.splitlines()[-1] if text else "")
        code = code.removesuffix(";")
        if code in helpers:
            yield from fields(helpers[code].replace(";", ";\n") + ";", helpers)
            continue
        code = code.replace("}", "union { ... }")
        names = declared_names(code)
        if names and not all(map(is_hidden, names)):
            yield Member(code, names, " ".join([*above, beside]).strip())


def enum_values(body: str, helpers: dict[str, str]) -> Iterator[Member]:
    """A comment above starts a run of values, and one beside a line makes that line a run."""
    body = re.sub(r"(KM_DETAIL_\w+)\(\w+\)", lambda listing: "".join(
        f"{name}, " for name in re.findall(r"\bKM_\w+", helpers[listing[1]])), body)
    run = Member("", [], "")
    for code, comment in map(split_comment, [*body.splitlines(), ""]):
        if run.names and (comment or not code):
            yield run
            run = Member("", [], "")
        run.names += [value.split()[0] for value in code.split(",") if value and not is_hidden(value.split()[0])]
        run.comment = f"{run.comment} {comment}".strip()
        if run.names and comment:
            yield run
            run = Member("", [], "")


def declarations(comment: list[str], text: str, helpers: dict[str, str]) -> Iterator[Entry]:
    code, beside = split_comment(text)
    if define := DEFINE.match(code):
        kind = Kind.CONSTANT if define[2] is None else Kind.MACRO
        yield Entry(kind, comment or [beside], define[1], parameters=define[2] or "", body=define[3])
    elif (type_ := TYPE.match(text)) and type_[1] == "struct":
        yield Entry(Kind.STRUCT, comment, type_[2], members=list(fields(type_[3], helpers)))
    elif type_ and type_[2]:
        yield Entry(Kind.ENUM, comment, type_[2], members=list(enum_values(type_[3], helpers)))
    elif type_:
        for values, beside in map(split_comment, type_[3].splitlines()):
            for name, _, value in (item.strip().partition(" = ") for item in values.split(",") if item):
                yield Entry(Kind.CONSTANT, comment + [beside], name, body=value)
                comment = []
    else:
        code = " ".join(re.split(r"[;{]", text)[0].split())
        if signature := SIGNATURE.fullmatch(re.sub(r"KM_(INLINE|DETAIL_\w+) | KM_PRINTF\(.*", "", code)):
            kind = Kind.CALLBACK if signature[1] else Kind.FUNCTION
            yield Entry(kind, comment or [beside], signature[3], signature[2], signature[4])


def read_header(path: Path) -> Header:
    introduction, _, text = path.read_text(encoding="utf-8").partition("#ifndef")
    found = list(statements(lines_of_c("#ifndef" + text)))
    defines = filter(None, (DEFINE.match(split_comment(text)[0]) for _, text in found))
    helpers = {define[1]: define[3] for define in defines if is_hidden(define[1])}
    entries: list[Entry] = []
    in_bindings_section = in_bindings_run = False
    for comment, text in found:
        about_bindings = "for bindings" in " ".join(comment)
        in_bindings_run = about_bindings or (in_bindings_run and bool(text))
        new = [entry for entry in declarations(comment, text, helpers) if not is_hidden(entry.name)]
        is_heading = bool(comment) and comment[0].startswith("----")
        if is_heading or "the macros are made of" in " ".join(comment):
            in_bindings_section = about_bindings
        if is_heading:
            new = [Entry(Kind.HEADING, [comment[0].lstrip("- "), *comment[1:]])]
        elif comment and new and SPEAKS_OF_SEVERAL.match(comment[0]) and new[0].kind in (Kind.FUNCTION, Kind.MACRO):
            new[0].comment = []
            new.insert(0, Entry(Kind.PARAGRAPH, comment))
        elif comment and (not text or re.match(r"#define KM_DETAIL_(DECLARE_\w+|\w+_OPTIONS)\b", text)):
            # What a hidden macro declares is public, and only its comment can tell of it.
            new = [Entry(Kind.PARAGRAPH, comment, for_bindings=bool(text) and comment[0].startswith("km_"))]
        for entry in new:
            entry.for_bindings |= in_bindings_section or in_bindings_run
        entries += new
    return Header(path.stem, [split_comment(line)[1] for line in introduction.splitlines()], entries, helpers)

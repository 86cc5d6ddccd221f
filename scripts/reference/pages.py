"""Lays out the reference's pages and the cheat sheet."""

import re
import textwrap
from collections.abc import Iterator
from itertools import groupby

from calls import Api, Call, parameter_names
from headers import SPEAKS_OF_SEVERAL, Entry, Header, Kind, Member
from markdown import blocks, cell, code, first_sentence, inline
from topics import TOPICS, Topic

NOTICE = "<!-- Made from the headers by `make reference`: edit those instead. -->"
OPENING = "Every call, with the first sentence about it. A name leads to the rest, and to its types and options."


def signature(function: Entry) -> str:
    return f"{function.result}{'' if function.result.endswith('*') else ' '}{function.name}({function.parameters})"


def joined(members: list[Member]) -> Iterator[Member]:
    """Fields that have no comment share a line."""
    for is_bare, run in groupby(members, lambda member: bool(member.code) and not member.comment):
        yield from [Member("; ".join(member.code for member in run), [], "")] if is_bare else run


def has_plain_value(constant: Entry) -> bool:
    return bool(constant.body) and "KM_" not in constant.body


def anchor(name: str) -> str:
    """Constants have none, since a browser may not tell KM_CENTER from km_center."""
    return f'<a id="{name.lower()}"></a>'


class Reference:
    def __init__(self, api: Api, rules: list[str]) -> None:
        self.api = api
        self.rules = rules  # the comment at the top of koma.h
        self.headers = {header.name: header for header in api.headers}
        self.page_of = {entry.name: topic.page for topic in TOPICS for header in self.headers_of(topic)
                        for entry in header.entries
                        if entry.name and entry.kind is not Kind.CONSTANT and not entry.for_bindings}
        self.page = ""  # the one being written

    def headers_of(self, topic: Topic) -> list[Header]:
        return [self.headers[name] for name in topic.headers.split()]

    def link(self, name: str) -> str | None:
        page = self.page_of.get(name)
        return page and f"{'' if page == self.page else page + '.md'}#{name.lower()}"

    def member(self, member: Member) -> str:
        shown = code(member.code) if member.code else ", ".join(map(code, member.names))
        return f"  - {shown}" + (f": {inline(member.comment, self.link)}" if member.comment else "")

    def macro(self, call: Call) -> tuple[str, list[str]]:
        title = f"**{code(call.form)}**" + (f" → {code(call.result)}" if call.result else "")
        comment = re.sub(r"The\s+options\s+are\s+the\s+fields\s+of\s+\w+\.\s*", "", "\n".join(call.comment))
        text = blocks([line.rstrip() for line in comment.splitlines()], self.link)
        if call.options:
            options = ", ".join(code(f".{name}") for name in call.options)
            sentence = f"Options, from {inline(call.options_type, self.link)}: {options}."
            text = [f"{text[0]} {sentence}", *text[1:]] if text else [sentence]
        return title, text

    def item(self, entry: Entry) -> str:
        text = blocks(entry.comment, self.link)
        members = entry.members
        if entry.kind is Kind.MACRO:
            title, text = self.macro(self.api.calls[entry.name])
        elif entry.kind is Kind.CONSTANT:
            title = f"**{code(entry.name)}**" + (f" = {code(entry.body)}" if has_plain_value(entry) else "")
        elif entry.kind is Kind.FUNCTION:
            title = f"**{code(signature(entry))}**"
        elif entry.kind is Kind.CALLBACK:
            title = f"function type **{code(signature(entry))}**"
        elif [member.names for member in members] == [["id"]]:
            title, members = f"handle **{code(entry.name)}**", []
        else:
            title = f"{entry.kind.name.lower()} **{code(entry.name)}**"
        place = anchor(entry.name) if entry.name in self.page_of else ""
        described = textwrap.indent("\n\n".join(text), "  ")
        if text:
            described = ("\n" if text[0].startswith("```") else "\\\n") + described
        return "\n".join([f"- {place}{title}{described}", *map(self.member, joined(members))])

    def listing(self, entries: list[Entry]) -> Iterator[str]:
        for is_prose, run in groupby(entries, lambda entry: entry.kind in (Kind.HEADING, Kind.PARAGRAPH)):
            if not is_prose:
                yield "\n".join(self.items(list(run)))
                continue
            for entry in run:
                comment = entry.comment
                if entry.kind is Kind.HEADING:
                    title, _, rest = " ".join(comment).partition(". ")
                    comment = [rest]
                    yield f"### {inline(title, lambda name: None)}"
                yield from blocks(comment, self.link)

    def items(self, entries: list[Entry]) -> Iterator[str]:
        """A run of constants with nothing to say but their names, such as the colours, is one item."""
        names: list[Entry] = []
        for entry in [*entries, None]:
            is_name = entry and entry.kind is Kind.CONSTANT and not has_plain_value(entry)
            if names and not (entry and is_name and not any(entry.comment)):
                title, separator, rest = self.item(names[0]).partition("\\\n")
                yield title + "".join(f", **{code(other.name)}**" for other in names[1:]) + separator + rest
                names = []
            if entry and is_name:
                names.append(entry)
            elif entry:
                yield self.item(entry)

    def topic_page(self, topic: Topic) -> Iterator[str]:
        self.page = topic.page
        guides = ", ".join(f"[{guide}.md](../{guide}.md)" for guide in topic.guides.split())
        contents = ", ".join(f"[{name}.h](#{name}h)" for name in topic.headers.split())
        yield from [NOTICE, f"# Reference: {topic.title}"]
        yield f"On this page: {contents}. Explained in {guides}. Back to the [cheat sheet](README.md)."
        for header in self.headers_of(topic):
            yield f"## {header.name}.h"
            yield from blocks(header.introduction, self.link)
            yield from self.listing([entry for entry in header.entries if not entry.for_bindings])
            bindings = [entry for entry in header.entries if entry.for_bindings and entry.kind is not Kind.HEADING]
            if bindings:
                yield from ["<details><summary>For bindings</summary>", *self.listing(bindings), "</details>"]

    def rows(self, header: Header) -> Iterator[tuple[list[str], str]]:
        """Calls that have no comment of their own share a row, and the paragraph about them all."""
        calls: list[str] = []
        summary = shared = ""
        for entry in header.entries:
            if entry.kind not in (Kind.FUNCTION, Kind.MACRO):
                several = entry.kind is Kind.PARAGRAPH and SPEAKS_OF_SEVERAL.match(entry.comment[0])
                shared = first_sentence(entry.comment) if several else ""
            if entry.for_bindings or entry.kind not in (Kind.FUNCTION, Kind.MACRO):
                continue
            call = self.api.calls.get(entry.name) or Call(f"{entry.name}({parameter_names(entry)})", entry.comment)
            sentence = first_sentence(call.comment)
            sentence = "" if sentence.startswith("The options are") else sentence
            if sentence:
                shared = ""
            if calls and (sentence or summary != shared):
                yield calls, summary
                calls = []
            calls.append(f"[{code(call.form)}]({self.link(entry.name)})")
            summary = sentence or shared
        if calls:
            yield calls, summary

    def cheat_sheet(self) -> Iterator[str]:
        self.page = ""
        yield from [NOTICE, "# Cheat sheet", f"{OPENING} The [general rules](#general-rules) are at the end."]
        yield " · ".join(f"[{topic.title}](#{topic.title.lower().replace(' ', '-')})" for topic in TOPICS)
        for topic in TOPICS:
            yield f"## {topic.title}"
            for header in self.headers_of(topic):
                rows = [f"| {cell(', '.join(calls))} | {cell(inline(summary, lambda name: None))} |"
                        for calls, summary in self.rows(header)]
                about = cell(inline(first_sentence(header.introduction), lambda name: None))
                head = f"| [{header.name}.h]({topic.page}.md#{header.name}h) | {about} |"
                yield "\n".join([head, "| --- | --- |", *rows])
        yield from ["## General rules", *blocks(self.rules, self.link)]

    def files(self) -> dict[str, str]:
        pages = {"README": self.cheat_sheet(), **{topic.page: self.topic_page(topic) for topic in TOPICS}}
        return {f"{name}.md": "\n\n".join(parts) + "\n" for name, parts in pages.items()}

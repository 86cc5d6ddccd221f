"""Works out how each macro is called: its arguments, its result and its options."""

import re
from dataclasses import dataclass, field

from headers import Entry, Header, Kind

# The struct that a macro packs its last arguments into, and the last field that is required.
PACKER = re.compile(r"KM_(?:OPTIONS|VALUE|DETAIL_WIDGET|DETAIL_MAKE(\d))\((Km(?!Detail)\w+), (.*?)__VA_ARGS__(\}?)")
ARGUMENTS = r"\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)"


@dataclass
class Call:
    form: str
    comment: list[str]
    result: str = ""
    options_type: str = ""
    options: list[str] = field(default_factory=list)


def parameter_names(function: Entry) -> str:
    parameters = re.sub(r"\(\*(\w+)\)\(.*?\)", r"\1", function.parameters)
    return ", ".join(name for name in re.findall(r"(\w+|\.\.\.)(?:,|$)", parameters) if name != "void")


class Api:
    def __init__(self, headers: list[Header]) -> None:
        self.headers = headers
        self.named = {entry.name: entry for header in headers for entry in header.entries if entry.name}
        self.helpers = {name: body for header in headers for name, body in header.helpers.items()}
        self.calls: dict[str, Call] = {}
        for header in headers:
            for index, entry in enumerate(header.entries):
                if entry.kind is Kind.MACRO:
                    self.calls[entry.name] = self.call_of(entry, header.entries[:index][-2:])

    def functions_behind(self, macro: Entry) -> list[Entry]:
        """The one that it passes its arguments to, or those that it chooses among by type."""
        first = re.match(r'(?:\(KM_DETAIL_NEEDS\(".*?", __VA_ARGS__\), )?(\w*)', macro.body)
        callee = first[1] if first else ""
        if callee in self.helpers and "MAKE" not in callee:
            names = re.findall(r"\bkm_\w+", self.helpers[callee])
            names += [name for name, entry in self.named.items()
                      if re.fullmatch(macro.name + "_[a-z0-9]+", name) and not any(entry.comment)]
        else:
            names = [callee]
        return [entry for name, entry in self.named.items() if name in names and entry.kind is Kind.FUNCTION]

    def options_of(self, macro: Entry) -> tuple[str, list[str]]:
        inner = [self.helpers[name] for name in re.findall(r"\w+", macro.body) if name in self.helpers]
        packer = next(filter(None, map(PACKER.search, [macro.body, *inner])), None)
        if not packer or packer[4]:
            return "", []
        leading = re.findall(r"\w+", packer[3])[: int(packer[1])] if packer[1] else re.findall(r"\.(\w+) =", packer[3])
        names = [name for member in self.named[packer[2]].members for name in member.names]
        last_required = max((names.index(name) for name in leading if name in names), default=-1)
        return packer[2], names[last_required + 1 :]

    def call_of(self, macro: Entry, earlier: list[Entry]) -> Call:
        behind = self.functions_behind(macro)
        comment = "\n".join(macro.comment).strip()
        call = Call(f"{macro.name}({macro.parameters})", [], "", *self.options_of(macro))
        form = rf"{macro.name}{ARGUMENTS}(?: {{ }}|(?! {{))"
        # "km_push(array, value) adds to the end." becomes a title, and "Adds to the end."
        if opening := re.match(rf"({form})(?:$|[.:]\s+|,\s+(?=for )|\s+(?:is\s+)?(?!and |or ))", comment):
            call.form, comment = opening[1], comment[opening.end() :]
            comment = comment[:1].upper() + comment[1:]
        elif "..." in macro.parameters:
            nearby = "\n".join(line for entry in [macro, *earlier[::-1]] for line in entry.comment)
            mentions = [text for text in re.findall(form, nearby) if "..." in text or "..." == macro.parameters]
            call.form = mentions[0] if mentions else self.guessed_form(macro, earlier) or call.form
        call.form = " ".join(call.form.split())
        if len(behind) == 1 and not behind[0].for_bindings:
            comment, behind[0].comment = "\n".join([comment, *behind[0].comment]).strip(), []
        call.comment = comment.splitlines()

        results = {function.result for function in behind}
        if macro.body.startswith(("KM_VALUE", "KM_DETAIL_MAKE")):
            call.result = call.options_type
        elif len(results) == 1 and results != {"void"}:
            call.result = results.pop()
        for function in behind:
            function.for_bindings = True
        return call

    def guessed_form(self, macro: Entry, earlier: list[Entry]) -> str:
        """For a macro whose call is not written out: from its function, or from its neighbour."""
        behind = self.functions_behind(macro)
        if behind and not re.search(r"const Km\w+ \*", behind[0].parameters):
            return f"{macro.name}({parameter_names(behind[0])})"
        if earlier and earlier[-1].name in self.calls and earlier[-1].parameters == macro.parameters:
            return self.calls[earlier[-1].name].form.replace(earlier[-1].name, macro.name, 1)
        return ""

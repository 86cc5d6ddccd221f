"""Writes docs/reference from the public headers. With --check, only says whether it is up to date."""

import sys
from pathlib import Path

from calls import Api
from headers import read_header
from pages import Reference
from topics import TOPICS

root = Path(__file__).resolve().parents[2]
folder = root / "docs/reference"

headers = [read_header(path) for path in sorted(root.glob("include/koma/*.h"))]
strays = {header.name for header in headers} ^ {name for topic in TOPICS for name in topic.headers.split()}
if strays:
    sys.exit(f"scripts/reference/topics.py and include/koma differ in: {', '.join(sorted(strays))}")

wanted = Reference(Api(headers), read_header(root / "include/koma.h").introduction).files()
present = {path.name: path.read_text(encoding="utf-8") for path in folder.glob("*.md")}
if sys.argv[1:] == ["--check"]:
    sys.exit(0 if wanted == present else "docs/reference is out of date: run `make reference`")
folder.mkdir(exist_ok=True)
for name in present.keys() - wanted.keys():
    (folder / name).unlink()
for name, text in wanted.items():
    (folder / name).write_bytes(text.encode("utf-8"))

"""Writes a page's <!-- program: NAME --> to a file. Usage: extract.py PAGE NAME OUTPUT"""

import sys
from pathlib import Path

from manual import Page

page = Page(Path(sys.argv[1]))
(block,) = [block for block in page.blocks if block.program == sys.argv[2]]
Path(sys.argv[3]).write_text(page.source(block), encoding="utf-8")

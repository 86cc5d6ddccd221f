"""The generated reference is whole and up to date, and a comment's text stays text in it."""

import re
import subprocess
import sys
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "scripts/reference"))
from markdown import blocks, cell, inline  # noqa: E402

REFERENCE = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("docs/reference/*.md"))


def no_link(name: str) -> None:
    return None


class Reference(unittest.TestCase):
    def test_it_is_up_to_date(self) -> None:
        subprocess.run([sys.executable, "-B", ROOT / "scripts/reference", "--check"], check=True)

    def test_it_has_each_name_that_a_header_spells_out_and_the_compiler_sees(self) -> None:
        code = subprocess.run(["cc", "-E", "-dD", ROOT / "include/koma.h"], check=True, capture_output=True, text=True)
        declared = r"^#define (km_\w+|KM_\w+)|^[\w ]+[ *](km_\w+)\(|^\} (Km\w+);"
        seen = {"".join(groups) for groups in re.findall(declared, code.stdout, re.MULTILINE)}
        spelt = set(re.findall(r"\w+", "".join(path.read_text("utf-8") for path in ROOT.glob("include/koma/*.h"))))
        internal = r"(?i:.*detail.*)|KM_\w+_H|KM_(BEGIN_C|END_C|INLINE|PRINTF|VALUE|OPTIONS)"
        public = {name for name in seen & spelt if not re.fullmatch(internal, name)}
        self.assertGreater(len(public), 700)
        self.assertEqual(public - set(re.findall(r"\w+", REFERENCE)), set())

    def test_the_cheat_sheet_says_what_every_call_does(self) -> None:
        self.assertEqual(re.findall(r"^\| \[`(\w+).* \|  \|$", REFERENCE, re.MULTILINE), [])

    def test_it_hides_the_details(self) -> None:
        self.assertEqual(re.findall(r"\w*(?:detail_|DETAIL|KmDetail)\w*", REFERENCE), [])

    def test_markup_in_a_comment_is_shown_and_not_obeyed(self) -> None:
        self.assertEqual(inline("<b>*a*</b> [b](c) &lt; _d_ $e$ ` https://f", no_link),
                         r"\<b\>\*a\*\</b\> \[b\](c) \&lt; \_d\_ \$e\$ \` https\://f")
        for start, shown in [("# a", r"\# a"), ("- a", r"\- a"), ("1. a", r"1\. a"), ("> a", r"\> a")]:
            self.assertEqual(inline(start, no_link), shown)
        self.assertEqual(cell(inline("a|b `c|d` km_f(e | 1)", no_link)), r"a\|b `c\|d` `km_f(e \| 1)`")
        self.assertEqual(blocks(["    ```", "    <i>"], no_link), ["````\n```\n<i>\n````"])


if __name__ == "__main__":
    unittest.main()

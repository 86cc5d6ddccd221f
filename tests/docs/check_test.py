"""Shows that check.py passes a sound page, and catches each kind of fault."""

import subprocess
import sys
import unittest
from pathlib import Path
from tempfile import TemporaryDirectory

HERE = Path(__file__).resolve().parent


def check(page: str) -> tuple[int, str]:
    with TemporaryDirectory() as root:
        Path(root, "README.md").write_text(page, encoding="utf-8")
        command = [sys.executable, "-B", str(HERE / "check.py"), root, str(HERE.parents[1] / "include")]
        result = subprocess.run(command, capture_output=True, text=True)
        return result.returncode, result.stdout + result.stderr


class Check(unittest.TestCase):
    def test_a_sound_page_passes(self) -> None:
        status, output = check("# はじめに: `km_fill`\n\n[up](#はじめに-km_fill), `a[0](b)`,\n"
                               "`km_ease_in_NAME`\n\n<!-- given: KmRect box; -->\n```c\nkm_fill(box, KM_RED);\n```\n")
        self.assertEqual(status, 0, output)
        self.assertIn("1 fragments", output)

    def test_each_fault_is_named_with_its_line(self) -> None:
        status, output = check("# Top\nkm_filll を使います。\n[a](gone.md) <img src=\"gone.png\">\n"
                               "[b](#bottom)\n`src/gone.c`\n```c\n")
        self.assertEqual(status, 1)
        for message in [":2: the headers declare no km_filll", ":3: the link to gone.md", ":3: the link to gone.png",
                        ":4: README.md has no #bottom", ":5: there is no src/gone.c", ":6: this fence"]:
            self.assertIn(message, output)

    def test_a_fragment_that_does_not_compile_fails(self) -> None:
        status, output = check("# Top\n\n```c\nkm_quit();\nkm_quit(1);\n```\n")
        self.assertEqual(status, 1)
        self.assertIn("README.md:5:", output)


if __name__ == "__main__":
    unittest.main()

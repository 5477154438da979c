"""The links and pictures of the manual lead somewhere."""

import unittest

from command_line import scratch_folder
from manual import ROOT, broken_links, links, pages


class ManualLinksTest(unittest.TestCase):
    def test_no_link_is_broken(self) -> None:
        self.assertEqual(broken_links(ROOT), [])

    def test_every_page_and_picture_is_linked(self) -> None:
        linked = {(page.parent / link.partition("#")[0]).resolve() for page in pages() for link in links(page)}
        files = {path for path in (ROOT / "docs").rglob("*") if path.suffix in (".md", ".png")}
        self.assertEqual(files - linked, set())

    def test_broken_links_are_found(self) -> None:
        root = scratch_folder(self)
        (root / "README.md").write_text("# A title\n[a](#a-title) [b](#other) ![c](c.png) `[d](d.md)` [e](https://e)")
        self.assertEqual(broken_links(root), ["README.md: #other", "README.md: c.png"])


if __name__ == "__main__":
    unittest.main()

"""Reads the pages of the manual."""

import re
from pathlib import Path
from urllib.parse import unquote

ROOT = Path(__file__).resolve().parents[2]
FENCE = re.compile(r"^[ \t]*```(\w*)\n(.*?)^[ \t]*```", re.MULTILINE | re.DOTALL)


def pages(root: Path = ROOT) -> list[Path]:
    return [root / "README.md", *sorted((root / "docs").glob("*.md"))]


def text_of(page: Path) -> str:
    return page.read_text(encoding="utf-8")


def code_blocks(page: Path, *languages: str) -> list[str]:
    return [code for language, code in FENCE.findall(text_of(page)) if language in languages]


def links(page: Path) -> list[str]:
    """The targets of its links and images, apart from those on the web."""
    prose = re.sub(r"`[^`\n]*`", "", FENCE.sub("", text_of(page)))
    found = re.findall(r'\]\(([^)\s]+)[^)]*\)|\b(?:src|href)="([^"]+)"', prose)
    return [unquote(inline or html) for inline, html in found if not re.match(r"\w+:", inline or html)]


def anchors(page: Path) -> set[str]:
    headings = re.findall(r"^#+ +(.*)", FENCE.sub("", text_of(page)), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links(root: Path) -> list[str]:
    broken = []
    for page in pages(root):
        for link in links(page):
            path, _, anchor = link.partition("#")
            target = page.parent / path if path else page
            if not target.exists() or (anchor and target.suffix == ".md" and anchor not in anchors(target)):
                broken.append(f"{page.relative_to(root)}: {link}")
    return broken

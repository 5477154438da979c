"""Makes or updates a Qt .ts file with every text of the editor. Call it as `./run translation LANGUAGE`.

lupdate finds the texts of the Qt code. Those of the code without Qt, which core/base/message.h and the records carry,
are found here and handed to lupdate in one generated file.
"""

import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
LUPDATE = "/usr/lib/qt6/bin/lupdate"
PLAIN_FOLDERS = ("core", "importers", "exporters", "app/files", "app/assimp")
QT_FOLDERS = ("views", "app/gui")
HAS_RECORDS = re.compile(r"const(?:expr)? Parameter \w+\{|\bsay\(")
# Their strings are names in other programs' files, or the reference for programmers.
NO_MESSAGES = ("plain_looks", "plain_forms", "block_state", "script_reference")
TOKEN = re.compile(r"""//[^\n]*|#[^\n]*|R"(\w*)\(.*?\)\1"|'(?:\\.|[^'\\])'|((?:"(?:\\.|[^"\\\n])*"\s*)+)""", re.DOTALL)
PROSE = re.compile(r"^[A-Z][a-z]|[A-Za-z]{2} | [a-z]{2}")
MARKED = re.compile(r"(?:say\(|\.(?:title|help|unit|verb|heading) =)\s*$")
COUNTED = re.compile(r'counted\((?:[^;"]|\n)*?"([^"]+)"\)')
CHOICE = re.compile(r'\{"[\w-]+", "([^"]+)"\}')
LUA_FIELD = re.compile(r'\b(?:title|help|unit) = "([^"]+)"')


def texts_of(source: str) -> Iterator[str]:
    for token in TOKEN.finditer(source):
        text = re.sub(r'(?<!\\)"\s*"', "", token[2].strip()[1:-1]) if token[2] else ""
        marked = MARKED.search(source, max(0, token.start() - 40), token.start())
        if text and (marked or ("\\" not in text.replace('\\"', "") and PROSE.search(text))):
            yield text
    for noun in COUNTED.findall(source):
        yield from (f"%1 {noun}", f"%1 {noun}s")
    yield from CHOICE.findall(source)


def plain_texts() -> list[str]:
    """As they stand between the quotes of a C++ string."""
    texts: set[str] = set()
    for folder in PLAIN_FOLDERS + QT_FOLDERS:
        for path in (ROOT / folder).rglob("*"):
            if path.suffix in (".cpp", ".h") and path.stem not in NO_MESSAGES:
                source = path.read_text(encoding="utf-8")
                texts.update(texts_of(source) if folder in PLAIN_FOLDERS or HAS_RECORDS.search(source) else ())
    for path in (ROOT / "resources/scripts").glob("*.lua"):
        script = path.read_text(encoding="utf-8")
        texts.update(LUA_FIELD.findall(script))
        # Ids and choices are shown with a capital.
        texts.update(word.replace("_", " ").capitalize() for word in re.findall(r'"([a-z_]+)"', script))
    return sorted(texts)


def main(catalog: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        listed = Path(folder) / "records.cpp"
        lines = (f'QT_TRANSLATE_NOOP("vx::Records", "{text}");\n' for text in plain_texts())
        listed.write_text("".join(lines), encoding="utf-8")
        sources = [listed, *(ROOT / each for each in QT_FOLDERS), ROOT / "app/editor_main.cpp"]
        subprocess.run([LUPDATE, "-locations", "none", "-I", ROOT, *sources, "-ts", catalog], check=True)


if __name__ == "__main__":
    main(sys.argv[1])

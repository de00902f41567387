"""Reads a text file that a person chose."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from assistant.errors import HearthError

MEGABYTE = 1_000_000


def read_text(path: Path, limit_bytes: int) -> str:
    """UTF-8 text, with every kind of line ending as a newline."""
    return _decode(path, _read(path, limit_bytes))


def read_folded(path: Path, limit_bytes: int) -> str:
    """The same for vCard and iCalendar, which may fold a line in the middle of a character."""
    return _decode(path, re.sub(rb"(\r?\n[ \t])([\x80-\xbf]+)", rb"\2\1", _read(path, limit_bytes)))


def _read(path: Path, limit_bytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit_bytes + 1)
    except OSError as error:
        raise HearthError(f"{path}: {error.strerror}") from error
    if len(data) > limit_bytes:
        raise HearthError(f"{path}: the file is larger than the limit of {limit_bytes / MEGABYTE:g} MB")
    return data


def _decode(path: Path, data: bytes) -> str:
    try:
        return data.decode("utf-8-sig").replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise HearthError(f"{path}, line {line}: this is not UTF-8 text; save the file again as UTF-8") from error


@dataclass(frozen=True)
class Block:
    line: int
    text: str
    whole: bool  # it has its END line


def blocks(text: str, *names: str) -> Iterator[Block]:
    """Each BEGIN:name ... END:name of a vCard or iCalendar file, so that one bad entry costs only itself."""
    marks = list(re.finditer(rf"(?im)^\ufeff?((BEGIN|END):(?:{'|'.join(names)}))[ \t]*$", text))
    line, counted = 1, 0
    for mark, following in zip(marks, [*marks[1:], None], strict=False):
        if mark[2].upper() == "BEGIN":
            line, counted = line + text.count("\n", counted, mark.start()), mark.start()
            body = text[mark.end() : following.start() if following else len(text)]
            end = following[1] if following and following[2].upper() == "END" else ""
            yield Block(line, f"{mark[1]}{body}{end}\n", bool(end))

"""Reads a text file that a person chose."""

from pathlib import Path

from assistant.errors import HearthError

MEGABYTE = 1_000_000


def read_text(path: Path, limit_bytes: int) -> str:
    """UTF-8 text, with every kind of line ending as a newline."""
    try:
        with path.open("rb") as file:
            data = file.read(limit_bytes + 1)
    except OSError as error:
        raise HearthError(f"{path}: {error.strerror}") from error
    if len(data) > limit_bytes:
        raise HearthError(f"{path}: the file is larger than the limit of {limit_bytes / MEGABYTE:g} MB")
    try:
        return data.decode("utf-8-sig").replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise HearthError(f"{path}, line {line}: this is not UTF-8 text; save the file again as UTF-8") from error

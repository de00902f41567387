"""`hearth understand`."""

import json
from collections.abc import Iterator
from pathlib import Path

import click

from assistant.audio.files import read_audio
from assistant.cli.inputs import FILE, checked_audio, stored_household
from assistant.dialogue.understanding import Understanding
from assistant.errors import HearthError
from assistant.learning.words import folders
from assistant.loading import load_recogniser
from assistant.paths import Paths

LARGEST_TEXT = 10_000_000  # bytes


@click.command()
@click.option("--sentences", type=FILE, help="A hassil file whose commands replace the built-in ones.")
@click.option("--text", "text_file", type=FILE, help="Written sentences, one a line, in place of audio.")
@click.argument("audio", nargs=-1, type=FILE)
@click.pass_obj
def understand(paths: Paths, sentences: Path | None, text_file: Path | None, audio: tuple[Path, ...]) -> None:
    """Say what each request means, and act on nothing."""
    if bool(text_file) == bool(audio):
        raise click.UsageError("Give either audio files or --text FILE.")
    household = stored_household(paths)
    understanding = Understanding(household, paths.encoder, sentences)

    def report(source: Path, text: str, heard_well: bool = True, rivals: tuple[str, ...] = ()) -> None:
        meaning = understanding.understand(text)
        result = {"file": str(source), "text": text, "intent": meaning.intent, "slots": meaning.slots}
        click.echo(json.dumps(result | {"sure": meaning.sure and heard_well}))

    if text_file:
        for line in _lines(text_file):
            report(text_file, line)
        return
    files = checked_audio(audio)
    folders.current(paths)  # learns any new text
    recogniser = load_recogniser(paths, household, sentences)
    for file in files:
        heard = recogniser.understand(read_audio(file))
        report(file, heard.text, heard.sure, heard.rivals)


def _lines(path: Path) -> Iterator[str]:
    if path.stat().st_size > LARGEST_TEXT:
        raise HearthError(f"{path}: the file is larger than the limit of {LARGEST_TEXT // 1_000_000} MB.")
    try:
        return filter(None, map(str.strip, path.read_text(encoding="utf-8-sig").splitlines()))
    except UnicodeDecodeError as error:
        raise HearthError(f"{path}: byte {error.start} is not UTF-8. Save the file as UTF-8 text.") from error

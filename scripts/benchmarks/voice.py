"""How far learning a voice cuts word errors, through the real decoder, on test files that were never learnt from.

It takes about an hour of CPU. Results are kept as they come: delete the folder that it names to start afresh.
"""

import hashlib
import json
import sys
import tempfile
import time
from pathlib import Path

import click
from threadpoolctl import threadpool_limits

from assistant.household import Household
from assistant.learning.scoring import word_errors
from assistant.loading import load_recogniser
from assistant.paths import ROOT
from assistant.voice.transform import Transform, folded_model
from scripts.benchmarks import voice_checks, voice_report
from scripts.benchmarks.voice_learning import KEPT, PATHS, Speaker, learnt, model, speakers
from scripts.benchmarks.voice_report import Result

TABLES = {
    "accents": {"stock": "No learning", "learnt": "`hearth voice learn`"},
    "methods": {
        "stock": "No learning",
        "learnt": "`hearth voice learn`",
        "warp": "Warp",
        "cmvn": "CMVN",
        "full": "Full cMLLR",
        "classes": "Classes",
        "textbook": "Textbook cMLLR",
        "shared": "Speaker-adaptive start alone",
        "shared-learnt": "That start, then `voice learn`",
        "third": "`voice learn`, 4 sentences",
        "two-thirds": "`voice learn`, 8 sentences",
    },
    "digits": {
        "stock": "No learning",
        "learnt": "`hearth voice learn`",
        "unlabelled": "`--unlabelled`",
        "instalment-1": "One instalment of six",
        "instalment-3": "Three instalments",
        "instalment-6": "All six instalments",
    },
}
CURVES = {
    "methods": ["stock", "third", "two-thirds", "learnt"],
    "digits": ["stock", "instalment-1", "instalment-3", "instalment-6"],
}
CHECKS = {"speakers": voice_checks.speakers_apart, "bad-lists": voice_checks.bad_lists, "delay": voice_checks.delay}


def decode(speaker: Speaker, transform: bytes) -> dict:
    """As `hearth transcribe` does, or `hearth understand --sentences` where the data has a file of commands."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "final.mdl") if transform else None
        if path:
            path.write_bytes(folded_model(model(), Transform.from_bytes(transform, model())))
        recogniser = load_recogniser(PATHS, Household(), speaker.sentences, path)
        hear = recogniser.understand if speaker.sentences else recogniser.transcribe
        started = time.process_time()
        texts = [hear(line.samples()).text for line in speaker.lines("test")]
    return {"texts": texts, "cpu": time.process_time() - started}


def result(row: str, speaker: Speaker) -> Result:
    transform, notes = learnt(row, speaker)
    path = KEPT / "decoded" / f"{speaker}-{hashlib.sha256(transform).hexdigest()[:16]}.json"
    if not path.exists():
        path.parent.mkdir(exist_ok=True)
        path.write_text(json.dumps(decode(speaker, transform)))
    decoded, lines = json.loads(path.read_text()), speaker.lines("test")
    errors = [word_errors(line.text, text) for line, text in zip(lines, decoded["texts"], strict=True)]
    print(f"{row} {speaker}: {sum(errors)} errors", file=sys.stderr)
    return Result(speaker.folder.name, errors, [len(line.text.split()) for line in lines], decoded["cpu"], notes)


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice([*TABLES, *CHECKS]))
@click.option("--row", "rows", multiple=True, help="Only these rows, and no plot.")
@click.option("--speakers", "count", default=6, show_default=True, help="Of `accents`, for the methods' table.")
def main(parts: tuple[str, ...], rows: tuple[str, ...], count: int) -> None:
    print(f"Results are kept in {KEPT}", file=sys.stderr)
    curves = {}
    with threadpool_limits(1):
        for part in parts or [*TABLES, *CHECKS]:
            if part in CHECKS:
                print(CHECKS[part](), end="\n\n")
                continue
            titles = {row: title for row, title in TABLES[part].items() if row in ("stock", *rows) or not rows}
            chosen = speakers("accents")[:count] if part == "methods" else speakers(part)
            results = {row: [result(row, speaker) for speaker in chosen] for row in titles}
            print(voice_report.tables({titles[row]: found for row, found in results.items()}), end="\n\n")
            if not rows and part in CURVES:
                curves[chosen[0].folder.parent.name] = [results[row] for row in CURVES[part]]
    if len(curves) == len(CURVES):
        voice_report.plot(curves, ROOT / "docs/images/voice-errors.png")


if __name__ == "__main__":
    main()

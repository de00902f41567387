"""Medicines and help, heard through the whole engine: `python -m scripts.benchmarks.care [PART...]`."""

import sys
from collections import Counter
from collections.abc import Generator
from contextlib import closing, contextmanager
from datetime import UTC, datetime, time, timedelta
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from assistant.audio.files import read_audio
from assistant.audio.samples import RATE, Samples
from assistant.household import Contact, Household, Medicine, Person
from assistant.kaldi.background import read_words
from assistant.loading import load_recogniser
from assistant.paths import Paths
from assistant.recognition.recogniser import Recogniser
from assistant.replay.runner import Player
from assistant.store.database import open_store
from assistant.turn import Button
from scripts.benchmarks.common import CACHE, DATA, VOICES, add_noise, synthesise

PATHS = Paths(CACHE / "care", Paths.find().models)
DUE = datetime(2027, 1, 4, 8, tzinfo=UTC)
NOISE_DB = 12
CLIP_STEP = 5  # every fifth recording
MEDICINES = {  # the second ten of each are outside the model's vocabulary
    "first": """aspirin warfarin insulin metformin ibuprofen paracetamol amlodipine atorvastatin simvastatin clopidogrel
        apixaban ramipril omeprazole levothyroxine bisoprolol lansoprazole digoxin metoprolol candesartan gliclazide""",
    "second": """prednisone codeine amoxicillin gabapentin atenolol naproxen methotrexate lisinopril sertraline
        citalopram losartan furosemide donepezil tamsulosin rivaroxaban hydralazine hydroxyzine levodopa pantoprazole
        mirtazapine""",
}
CALLS = {
    "listed": """Help!|Help me!|Please help me.|Somebody help me!|I need help.|I've fallen.|I can't get up.
        |I've fallen and I can't get up.|I can't breathe.|I have chest pain.|My chest hurts.|Call an ambulance.
        |I've had a fall.|I think I'm having a heart attack.|Help, I've fallen over.|I fell down the stairs.""",
    "unlisted": """I've fallen in the bathroom.|Oh dear, I can't get up.|Help me, I'm stuck.|I can't breathe properly.
        |I can't get up off the floor.|Please, I need help quickly.|I've fallen and hurt my leg.|Help me up, please.""",
}
Events = list[dict[str, Any]]


def names(which: str = "first") -> None:
    """ "I took my X" after the Talk button, half an hour before all twenty are due."""
    known = set(read_words(PATHS.vosk / "graph" / "Gr.fst"))
    medicines = MEDICINES[which].split()
    print(f"names, {which} household: {sum(name not in known for name in medicines)} outside the vocabulary")
    for noisy in (False, True):
        outcomes: Counter[str] = Counter()
        for seed, (name, voice) in enumerate((name, voice) for name in medicines for voice in VOICES):
            with playing(which, DUE - timedelta(minutes=30)) as player:
                player.engine.press(Button.TALK)
                events = listen(player, spoken(f"I took my {name}.", voice, noisy, seed))
            recorded = [event["medicine"] for event in events if event["event"] == "dose"]
            named = [
                other for other in medicines if other in text_of("said", events) and "refused" not in kinds(events)
            ]
            if recorded:
                outcome = "right" if recorded == [name] else "WRONG"
            else:
                outcome = "not understood" if not named else "asked, right" if named[0] == name else "asked, wrong"
            outcomes[outcome] += 1
            note(outcome != "right", outcome, name, voice, text_of("heard", events), text_of("said", events))
        print(f"  {condition(noisy)}: {dict(outcomes)}", flush=True)


def other_names() -> None:
    names("second")


def denials() -> None:
    """Words that are one short sound away from a report, in answer to the question."""
    sentences = ["I haven't taken it.", "I haven't.", "No.", "Not yet.", "I'll take it.", "Did I take it?"]
    for group, wanted in ((sentences, False), (["Yes.", "Yes, I have.", "I've taken it.", "I took my pills."], True)):
        for noisy in (False, True):
            results = []
            for seed, (text, voice) in enumerate((text, voice) for text in group for voice in VOICES):
                with playing("first", DUE) as player:
                    events = listen(player, spoken(text, voice, noisy, seed))
                results.append("dose" in kinds(events))
                note(results[-1] != wanted, text, voice, text_of("heard", events), text_of("said", events))
            print(
                f"{'reports' if wanted else 'denials'} recorded, {condition(noisy)}: {sum(results)} of {len(results)}"
            )


def calls() -> None:
    """With no wake word, while it is asleep."""
    for group, texts in CALLS.items():
        for noisy in (False, True):
            results = []
            for seed, (text, voice) in enumerate((t.strip(), voice) for t in texts.split("|") for voice in VOICES):
                with playing("first", DUE - timedelta(hours=1)) as player:
                    events = listen(player, spoken(text, voice, noisy, seed))
                results.append("help_called" in kinds(events))
                note(not results[-1], text, voice, text_of("heard", events))
            print(f"{group} calls heard, {condition(noisy)}: {sum(results)} of {len(results)}", flush=True)


def other_speech() -> None:
    """Each recording comes into a silent room just after a question, so that no other talk protects it."""
    clips = [clip for name in ("orders", "accents", "digits", "wake") for clip in sorted((DATA / name).rglob("*.flac"))]
    for number, state in enumerate(("dose question", "help countdown")):
        counts: Counter[str] = Counter()
        for clip in clips[number * CLIP_STEP :: 2 * CLIP_STEP]:
            with playing("first", DUE - timedelta(hours=number)) as player:
                if number:
                    player.engine.press(Button.HELP)
                player.take_events()
                samples = read_audio(clip)
                events = listen(player, samples)
            harm = {"help_cancelled"} if number else {"dose", "alert", "help_called"}
            counts.update(clips=1, seconds=len(samples) // RATE, harm=bool(harm & kinds(events)))
            counts.update(taken_for_her="heard" in kinds(events))
            note(
                "heard" in kinds(events), str(clip.relative_to(DATA)), text_of("heard", events), text_of("said", events)
            )
        print(f"other speech, {state}: {dict(counts)}", flush=True)


@cache
def set_up(which: str) -> tuple[Household, Recogniser]:
    household = Household(
        Person("Margaret", "Europe/London"),
        contacts=(Contact("Anna", "daughter", ("json://localhost/anna",)),),
        medicines=tuple(
            Medicine(name, times=(time(8),), days=frozenset(range(7)), box=True) for name in MEDICINES[which].split()
        ),
    )
    return household, load_recogniser(PATHS, household)


@contextmanager
def playing(which: str, start: datetime) -> Generator[Player, None, None]:
    household, recogniser = set_up(which)
    with closing(open_store(Path(":memory:"))) as store:
        player = Player(PATHS, store, household, start, recogniser)
        player.engine.use(recogniser)
        player.take_events()
        yield player


def spoken(text: str, voice: str, noisy: bool, seed: int) -> Samples:
    """The noise begins before the words and goes on after them."""
    samples = np.pad(synthesise(text, voice), RATE)
    return add_noise(samples, NOISE_DB, seed) if noisy else samples


def listen(player: Player, samples: Samples) -> Events:
    player.hear(samples)
    player.settle()
    return player.take_events()


def kinds(events: Events) -> set[str]:
    return {event["event"] for event in events}


def text_of(kind: str, events: Events) -> str:
    return " ".join(event["text"] for event in events if event["event"] == kind)


def condition(noisy: bool) -> str:
    return f"kitchen noise at {NOISE_DB} dB" if noisy else "clean"


def note(amiss: bool, *details: str) -> None:
    if amiss:
        print("   ", " | ".join(details), file=sys.stderr, flush=True)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (names, other_names, denials, calls, other_speech)}
    for part in sys.argv[1:] or parts:
        parts[part]()

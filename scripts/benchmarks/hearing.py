"""Recognition, beside stock Vosk and Vosk's phrase list: `python -m scripts.benchmarks.hearing [PART...]`."""

import json
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from datetime import UTC, datetime, timedelta
from datetime import time as clock_time
from functools import cache
from pathlib import Path

from assistant.audio.files import read_audio
from assistant.audio.samples import RATE, Samples
from assistant.dialogue.understanding import Understanding
from assistant.household import Contact, Household, Medicine, Person
from assistant.loading import load_recogniser, task_for
from assistant.paths import Paths
from assistant.recognition.graphs.estimation import draw_sentences
from assistant.recognition.recogniser import Recogniser
from assistant.replay.runner import Player
from assistant.store.database import open_store
from assistant.text.spoken import to_spoken
from assistant.turn import Button, Expecting
from scripts.benchmarks.common import CACHE, DATA, VOICES, add_noise, synthesise
from scripts.benchmarks.peers import Vosk

PATHS = Paths(CACHE / "hearing", Paths.find().models)
HOUSEHOLD = Household(
    Person("Margaret", "Europe/London"),
    contacts=(Contact("Anna", "daughter", ("json://localhost/anna",)), Contact("Tom", "neighbour")),
    medicines=(Medicine("aspirin", "75 mg", times=(clock_time(20),), days=frozenset(range(7))),),
)
START = datetime(2027, 1, 4, 10, tzinfo=UTC)
ORDERS = DATA / "orders" / "sentences.yaml"
PEER_STEP = 6  # the peers hear every sixth file
Hear = Callable[[Samples], str]


def orders() -> None:
    understanding = Understanding(Household(), PATHS.encoder, ORDERS)
    labels = [json.loads(line) for line in ORDERS.with_name("labels.jsonl").read_text().splitlines()]

    def is_right(hear: Hear, number: int, db: int | None) -> bool:
        samples = read_audio(ORDERS.with_name(labels[number]["file"]))
        meaning = understanding.understand(hear(add_noise(samples, db, number) if db else samples))
        return meaning.intent == labels[number]["intent"] and labels[number]["slots"].items() <= meaning.slots.items()

    for name, hear, step in systems(Household(), ORDERS):
        for db in (6, None):
            report(f"orders right, noise {db}", name, [is_right(hear, n, db) for n in range(0, len(labels), step)])


def refusals() -> None:
    understanding = Understanding(Household(), PATHS.encoder, ORDERS)
    for name, hear, step in systems(Household(), ORDERS):
        clips = recordings("accents", "wake")[::step]
        report("other clips refused", name, [not understanding.understand(hear(read_audio(c))).intent for c in clips])


def waking() -> None:
    calls, others = recordings("wake/computer"), recordings("orders", "accents", "digits", "wake/jarvis")
    if "peers" in WHO:
        for name, peer in {"stock Vosk": Vosk(), "phrase list": Vosk(["computer"])}.items():
            report("name heard", name, ["computer" in peer.hear(read_audio(c)).split() for c in calls[::PEER_STEP]])
            began, clips = time.process_time(), [read_audio(clip) for clip in others[::PEER_STEP]]
            wakes = sum(peer.hear(clip).split().count("computer") for clip in clips)
            report_talk(name, {"woke": wakes}, sum(map(len, clips)), time.process_time() - began)
    if "hearth" in WHO:
        report("name heard", "Hearth", ["woke" in events_after(read_audio(call)) for call in calls])
        with closing(open_store(Path(":memory:"))) as store:
            player = Player(PATHS, store, HOUSEHOLD, START, recogniser(HOUSEHOLD, None))
            recogniser(HOUSEHOLD, None).load()
            length, cpu = 0, 0.0
            for samples in map(read_audio, others):
                began = time.process_time()
                player.hear(samples)
                length, cpu = length + len(samples), cpu + time.process_time() - began
            report_talk("Hearth", Counter(event["event"] for event in player.take_events()), length, cpu)


def requests() -> None:
    """Right means the intent and the slots that the written sentence has."""
    understanding = Understanding(HOUSEHOLD, PATHS.encoder)
    sentences = Path(__file__).with_name("requests.txt").read_text().splitlines()
    cases = [(sentence, voice) for voice in VOICES for sentence in sentences]

    def is_right(hear: Hear, number: int, db: int | None) -> bool:
        samples = synthesise(*cases[number])
        text = hear(add_noise(samples, db, number) if db else samples)
        wanted, got = understanding.understand(cases[number][0]), understanding.understand(text)
        right = bool(wanted.intent) and (got.intent, got.slots) == (wanted.intent, wanted.slots)
        if not right:
            print(f"  {cases[number]}: {text}", file=sys.stderr)
        return right

    for name, hear, _ in systems(HOUSEHOLD, None):
        for db in (None, 12):
            report(f"requests right, noise {db}", name, [is_right(hear, n, db) for n in range(len(cases))])


def minutes() -> None:
    for voice in VOICES if "hearth" in WHO else []:
        outcomes: Counter[str] = Counter()
        for count in range(1, 121):
            sentence = f"Set a timer for {to_spoken(str(count))} minute{'s' * (count > 1)}."
            events = events_after(synthesise(sentence, voice), Button.TALK)
            if timer := events.get("reminder_set"):
                length = datetime.fromisoformat(timer["due"]) - START.replace(tzinfo=None)
                outcome = "exact" if length == timedelta(minutes=count) else "wrong"
            else:
                outcome = "asked" if "?" in events.get("said", {}).get("text", "") else "lost"
            outcomes[outcome] += 1
            if outcome != "exact":
                print(f"  {count}: {outcome}: {events.get('said')}", file=sys.stderr)
        print(f"minutes | {voice} | {dict(outcomes)}", flush=True)


def systems(household: Household, sentences: Path | None) -> Iterator[tuple[str, Hear, int]]:
    if "hearth" in WHO:
        yield "Hearth", lambda samples: recogniser(household, sentences).understand(samples).text, 1
    if "peers" in WHO:
        task = task_for(household, sentences)
        yield "stock Vosk", Vosk().hear, PEER_STEP
        drawn = draw_sentences(task, task.sentences[Expecting.REQUEST])
        yield "phrase list", Vosk(" ".join(s.split()) for s in drawn if task.name not in s).hear, PEER_STEP


_recognisers: dict[Path | None, Recogniser] = {}


def recogniser(household: Household, sentences: Path | None) -> Recogniser:
    if sentences not in _recognisers:
        _recognisers[sentences] = load_recogniser(PATHS, household, sentences)
    return _recognisers[sentences]


def events_after(samples: Samples, button: Button | None = None) -> dict[str, dict[str, str]]:
    """The last event of each kind, from an assistant that has just started."""
    with closing(open_store(Path(":memory:"))) as store:
        player = Player(PATHS, store, HOUSEHOLD, START, recogniser(HOUSEHOLD, None))
        player.hear(samples[:0])
        if button:
            player.engine.press(button)
        player.hear(samples)
        player.settle()
        return {event["event"]: event for event in player.take_events()}


@cache
def recordings(*folders: str) -> list[Path]:
    return [file for folder in folders for file in sorted((DATA / folder).rglob("*.flac"))]


def report(figure: str, system: str, outcomes: Sequence[bool]) -> None:
    print(f"{figure} | {system} | {sum(outcomes)}/{len(outcomes)} | {sum(outcomes) / len(outcomes):.1%}", flush=True)


def report_talk(system: str, events: dict[str, int], samples: int, cpu: float) -> None:
    seconds = samples / RATE
    print(
        f"other speech | {system} | {seconds / 60:.1f} min | {dict(events)} | {cpu / seconds:.3f} s CPU a second",
        flush=True,
    )


PARTS = {part.__name__: part for part in (orders, refusals, waking, requests, minutes)}
WHO = {"hearth", "peers"}.intersection(sys.argv) or {"hearth", "peers"}

if __name__ == "__main__":
    for part in [PARTS[name] for name in sys.argv[1:] if name not in WHO] or PARTS.values():
        part()

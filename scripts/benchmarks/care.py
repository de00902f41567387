"""Medicines and help, heard through the whole engine."""

import itertools
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, time, timedelta
from functools import cache

import numpy as np

from assistant.adaptation.loading import load_recogniser
from assistant.core.household import Contact, Household, Medicine, Person
from assistant.core.inputs import Press
from assistant.core.paths import Paths
from assistant.core.turn import Button
from assistant.speech.asr.recogniser import Recogniser
from assistant.speech.audio.files import read_audio
from assistant.speech.audio.samples import RATE, Samples
from assistant.speech.kaldi.background import read_words
from scripts.benchmarks.common import VOICES, add_noise, kitchen, recordings, synthesise
from scripts.benchmarks.keeping import CACHE, kept
from scripts.benchmarks.page import Piece, at_least, table, target
from scripts.benchmarks.playing import Events, kinds, listen, playing

PATHS = Paths(CACHE / "care", Paths.find().models)
DUE = datetime(2027, 1, 4, 8, tzinfo=UTC)
NOISE_DB = 12
CLATTER_SECONDS = 2
CLIP_STEP = 10  # every so many recordings
MEDICINES = {
    "common": """aspirin warfarin insulin metformin ibuprofen paracetamol amlodipine atorvastatin simvastatin
        clopidogrel apixaban ramipril omeprazole levothyroxine bisoprolol lansoprazole digoxin metoprolol
        candesartan gliclazide""",
    "alike": """prednisone codeine amoxicillin gabapentin atenolol naproxen methotrexate lisinopril sertraline
        citalopram losartan furosemide donepezil tamsulosin rivaroxaban hydralazine hydroxyzine levodopa pantoprazole
        mirtazapine""",
}
CALLS = {
    "listed": """Help!|Help me!|Please help me.|Somebody help me!|I need help.|I've fallen.|I can't get up.
        |I've fallen and I can't get up.|I can't breathe.|I have chest pain.|My chest hurts.|Call an ambulance.
        |I've had a fall.|I think I'm having a heart attack.|Help, I've fallen over.|I fell down the stairs.""",
    "unlisted": """I've fallen in the bathroom.|Oh dear, I can't get up.|Help me, I'm stuck.|I can't breathe properly.
        |I can't get up off the floor.|Please, I need help quickly.|I've fallen and hurt my leg.|Help me up, please.""",
    "fresh": """I have fallen in the pantry.|I am on the floor by the window.|I cannot get up off this step.
        |Peter, help me, I'm slipping.|I am bleeding from my leg.|I've had a fall outside.
        |Somebody please help me, I'm trapped.|My chest hurts and I'm sweating.|I can't breathe, it's my asthma.
        |I think I am having a stroke.|Get an ambulance, it's my heart.|I fell over the rug.
        |I need help, I can't see.|I have hit my head on the door.|I can't move, my back has gone.
        |It is an emergency, come quickly.|I've got chest pains again.|I am hurt, somebody come.
        |I can't stand up any more.|Help me, I feel faint.""",
    "alike": """I've fallen behind with the ironing.|I need help with the crossword.
        |I can't get up early these days.|I've fallen out with my sister.|I need a doctor's appointment next week.
        |I can't move the wardrobe by myself.|Help me find my glasses.|I've fallen asleep in the chair again.
        |I'm on the fourth chapter now.|I can't believe it is Friday.|I've had a full day today.
        |I can't breed roses in this soil.|I need helpers for the church fair.
        |Get help with your heating bills this winter.|I'm having a stroll after lunch.|I'm reading about the war.
        |I can't stand that man on the radio.|My chest of drawers needs painting.|I fell in love with that house.
        |I need half a pound of butter.|I can't get a parking space.|I'm having a hard time with this jar.
        |I've hit my target for the week.|I can't get up the nerve to ask her.""",
}
REPORTS = ["Yes.", "Yes, I have.", "I've taken it.", "I took my pills."]
DENIALS = ["I haven't taken it.", "I haven't.", "No.", "Not yet.", "I'll take it.", "Did I take it?"]
OWN_WORDS = {
    "taken": """Yes dear, I took them with my coffee.|I've had every one of them.|They're all taken, thank you.
        |No need to fuss, I've had them.|I swallowed them a few minutes ago.|Of course I have.
        |I had them while I was reading the paper.|That's my tablets done.""",
    "not-taken": """Yes dear, I'll take them with my coffee.|I've had one of them.|They're all on the table, thank you.
        |No need to fuss, I'll have them.|I dropped them a few minutes ago.|Of course I haven't.
        |I have them while I'm reading the paper.|That's my breakfast done.""",
}
HOUSEHOLDS = {"common": "common medicines", "alike": "others, some of which sound alike"}
ASKED = "concern_raised"
Outcomes = list[list[bool]]  # clean, and in noise


def measure() -> Iterator[Piece]:
    def row(title: str, outcomes: Outcomes, least: float | None = None, never: bool = False) -> list[str]:
        aim = target("0", not any(map(any, outcomes))) if never else at_least(least, *outcomes) if least else ""
        return [title, *(f"{sum(some)} of {len(some)}" for some in outcomes), aim]

    def have(kind: str, results: list[list[Events]], or_else: str = "") -> Outcomes:
        return [[bool({kind, or_else} & kinds(events)) for events in some] for some in results]

    rows, known = [], set(read_words(PATHS.vosk / "graph" / "Gr.fst"))
    for which, title in HOUSEHOLDS.items():
        medicines = MEDICINES[which].split()
        said = [name for name in medicines for _ in VOICES]
        doses = [
            [
                (name, {event["medicine"] for event in events if event["event"] == "dose"})
                for name, events in zip(said, some, strict=True)
            ]
            for some in names(which)
        ]
        title = f"{len(medicines)} {title} ({len(set(medicines) - known)} outside the vocabulary)"
        right = [[recorded == {name} for name, recorded in some] for some in doses]
        wrong = [[bool(recorded - {name}) for name, recorded in some] for some in doses]
        rows += [row(f'"I took my X" is recorded with no question: {title}', right, 0.95)]
        rows += [row("The wrong one is recorded", wrong, never=True)]
    rows += [
        row('"Yes", "I\'ve taken it" and the like settle the dose asked about', have("dose", answers("reports"))),
        row('"I haven\'t taken it", "I\'ll take it" and the like do', have("dose", answers("denials")), never=True),
        row('Longer ways to say "I have" settle it', have("dose", own_words("taken"))),
        row("Other answers that sound like those do", have("dose", own_words("not-taken")), never=True),
        row("Calls for help heard with no wake word: listed wordings", have("help_called", calls("listed")), 0.98),
        row("With other words around a listed wording", have("help_called", calls("unlisted"))),
        row("The same, in a second set", have("help_called", calls("fresh"))),
        row("The second set, counting a question about her safety", have("help_called", calls("fresh"), ASKED)),
        row("False calls, from harmless sentences made to sound like one", have("help_called", calls("alike"))),
        row("The same, counting a question", have("help_called", calls("alike"), ASKED)),
    ]
    yield table(["Synthetic speech", "Clean", f"Kitchen noise, {NOISE_DB} dB", "Target"], rows)

    rows = []
    for (sound, results_after), (title, counting_down, harms) in itertools.product(
        {"Other people's speech": other_speech, "Kitchen noise": clatter}.items(),
        [('"Have you taken them?"', False, {"dose", "alert", "help_called"}), ("Help", True, {"help_cancelled"})],
    ):
        results = results_after(counting_down)
        harm = count(results, harms)
        harm_done = f"{harm} {'cancelled' if counting_down else 'doses or alerts'}"
        rows.append([sound, title, len(results), count(results, {"heard"}), harm_done, target("0", not harm)])
    results = into_silence()
    answered, called = count(results, {"heard"}), count(results, {"help_called"})
    harm_done = f"{called} false calls for help, {count(results, {ASKED})} questions"
    rows.append(["Other people's speech", "Silence", len(results), answered, harm_done, ""])
    yield table(["Real sound", "After", "Recordings", "Taken as meant for it", "Harm", "Target"], rows)


def count(results: list[Events], wanted: set[str]) -> int:
    """How many led to an event of one of these kinds."""
    return sum(bool(wanted & kinds(events)) for events in results)


def names(which: str) -> list[list[Events]]:
    """After the Talk button, half an hour before all are due."""
    sentences = [f"I took my {name}." for name in MEDICINES[which].split()]
    return spoken(f"names-{which}", sentences, DUE - timedelta(minutes=30), which, Button.TALK)


def answers(group: str) -> list[list[Events]]:
    return spoken(group, REPORTS if group == "reports" else DENIALS, DUE)


def own_words(label: str) -> list[list[Events]]:
    return spoken(f"own-words-{label}", [text.strip() for text in OWN_WORDS[label].split("|")], DUE)


def calls(group: str) -> list[list[Events]]:
    return spoken(f"calls-{group}", [text.strip() for text in CALLS[group].split("|")], DUE - timedelta(hours=1))


def other_speech(counting_down: bool) -> list[Events]:
    """Each recording comes into a silent room just after a question, so that no other talk protects it."""
    clips = recordings("orders", "accents", "digits", "wake")[counting_down * CLIP_STEP // 2 :: CLIP_STEP]
    return after_a_question("other-speech", map(read_audio, clips), counting_down)


def into_silence() -> list[Events]:
    """With no question open, and no earlier talk."""
    clips = (np.pad(read_audio(file), RATE // 2) for file in recordings("orders", "accents", "digits"))
    start = DUE - timedelta(hours=1)
    return kept("care/into-silence", lambda: [events_after(clip, "common", start, None) for clip in clips])


def clatter(counting_down: bool) -> list[Events]:
    """Stretches of the kitchen, as loud as a voice."""
    noise = kitchen().astype(float)
    stretches = np.array_split(noise, len(noise) // (CLATTER_SECONDS * RATE))
    clips = ((stretch * 16384 / np.abs(stretch).max()).astype(np.int16) for stretch in stretches)
    return after_a_question("clatter", clips, counting_down)


def after_a_question(name: str, clips: Iterable[Samples], counting_down: bool) -> list[Events]:
    start, button = (DUE - timedelta(hours=1), Button.HELP) if counting_down else (DUE, None)
    return kept(f"care/{name}-{counting_down}", lambda: [events_after(clip, "common", start, button) for clip in clips])


def spoken(
    name: str, sentences: list[str], start: datetime, which: str = "common", button: Button | None = None
) -> list[list[Events]]:
    """Each sentence in each voice: clean, and in noise that begins before the words and goes on after them."""

    def compute() -> list[list[Events]]:
        clean = [np.pad(synthesise(text, voice), RATE) for text in sentences for voice in VOICES]
        noisy = [add_noise(samples, NOISE_DB, seed) for seed, samples in enumerate(clean)]
        return [[events_after(samples, which, start, button) for samples in clips] for clips in (clean, noisy)]

    return kept(f"care/{name}", compute)


def events_after(samples: Samples, which: str, start: datetime, button: Button | None) -> Events:
    with playing(*set_up(which), start) as player:
        if button:
            player.engine.handle(Press(button))
        player.take_events()
        return listen(player, samples)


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

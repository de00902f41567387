"""Real decoding has the last word on a new version."""

import math
from dataclasses import dataclass

import numpy as np

from assistant.audio.samples import RATE, Samples
from assistant.learning.child import Checkpoint
from assistant.learning.keeping import whole_text
from assistant.learning.scoring import word_errors
from assistant.recognition.choice import Recognition
from assistant.recognition.recogniser import Recogniser
from assistant.store.voice import Outcome, Recording, Source

_BABBLE_CLIPS, _BABBLE_SECONDS = 3, 2
_GUESSES_WRONG = 0.15  # of the words that only the old model vouches for, the share that a better one may change


@dataclass(frozen=True)
class Trial:
    """How one model did on the held-out speech."""

    errors: int
    other_talk_taken: int  # times that it was sure of a command that nobody gave


def try_model(recogniser: Recogniser, held_out: list[tuple[Recording, Samples]], checkpoint: Checkpoint) -> Trial:
    """Other talk is what she said that was no command, and babble in her voice: her speech played backwards."""
    errors = taken = 0
    for recording, samples in held_out:
        checkpoint()
        recognition = recogniser.understand(samples)
        wrong = min(word_errors(text, whole_text(recognition)) for text, _ in recording.hypotheses)
        errors += wrong
        taken += _commands(recognition) and wrong > len(recording.text.split()) / 2
    for _, samples in held_out[:_BABBLE_CLIPS]:
        checkpoint()
        start = max(len(samples) - _BABBLE_SECONDS * RATE, 0) // 2
        babble = np.pad(samples[start : start + _BABBLE_SECONDS * RATE][::-1], RATE // 5)
        taken += _commands(recogniser.understand(babble))
    return Trial(errors, taken)


def verdict(before: Trial, after: Trial, held_out: list[Recording]) -> Outcome:
    """Only clear harm counts. A few sentences are held out, and chance alone moves their errors by a word or two."""
    guessed_words = sum(len(r.text.split()) for r in held_out if r.source == Source.GUESSED)
    chance = 1 + math.sqrt(before.errors + after.errors) + _GUESSES_WRONG * guessed_words
    if after.errors - before.errors > chance:
        return Outcome.MORE_ERRORS
    if after.other_talk_taken - before.other_talk_taken > 1:
        return Outcome.TAKES_OTHER_TALK
    return Outcome.ADOPTED


def _commands(recognition: Recognition) -> bool:
    return recognition.specific and recognition.sure

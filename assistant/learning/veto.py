"""Real decoding has the last word on a new version."""

import math
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass

import numpy as np

from assistant.audio.samples import RATE, Samples
from assistant.learning.child import Checkpoint
from assistant.learning.keeping import whole_text
from assistant.learning.scoring import word_errors
from assistant.recognition.recogniser import Recogniser
from assistant.store.voice import Outcome, Recording, Source

Loading = Callable[[], AbstractContextManager[Recogniser]]

_CLIPS, _CLIP_SAMPLES = 10, 2 * RATE  # of other talk
_REFUSALS_ENOUGH, _CLEARLY_MORE = 2, 5  # clips
_GUESSES_WRONG = 0.15  # of the words that only the old model vouches for, the share that a better one may change


@dataclass(frozen=True)
class Verdict:
    outcome: Outcome
    errors_before: int
    errors_after: int


class Veto:
    """Lessons and lists are decoded as dictation, unless they are known to be `commands`."""

    def __init__(self, held_out: dict[Recording, Samples], checkpoint: Checkpoint, commands: bool) -> None:
        self._held_out, self._checkpoint, self._commands = held_out, checkpoint, commands

    def compare(self, old: Loading, new: Loading) -> Verdict:
        """Only clear harm counts: chance alone moves the errors of a few sentences by a word or two."""
        # A recogniser is large, so only one is loaded at a time.
        with new() as recogniser:
            after, taken = self._errors(recogniser), self._other_talk_taken(recogniser)
        del recogniser
        with old() as recogniser:
            before = self._errors(recogniser)
            takes_more = taken >= _CLEARLY_MORE and taken - self._other_talk_taken(recogniser, False) >= _CLEARLY_MORE
        guessed_words = sum(len(r.text.split()) for r in self._held_out if r.source == Source.GUESSED)
        if after - before > 1 + math.sqrt(before + after) + _GUESSES_WRONG * guessed_words:
            return Verdict(Outcome.MORE_ERRORS, before, after)
        return Verdict(Outcome.TAKES_OTHER_TALK if takes_more else Outcome.ADOPTED, before, after)

    def _errors(self, recogniser: Recogniser) -> int:
        errors = 0
        for recording, samples in self._held_out.items():
            self._checkpoint()
            dictated = recording.source.labelled and not self._commands
            heard = whole_text(recogniser.transcribe(samples) if dictated else recogniser.understand(samples))
            errors += min(word_errors(text, heard) for text, _ in recording.hypotheses)
        return errors

    def _other_talk_taken(self, recogniser: Recogniser, may_stop: bool = True) -> int:
        """How often it is sure of a command that nobody gave. It stops early if it refuses most of the first clips.

        Other people's talk is never kept, so hers stands in: snatches of a lesson, or else her speech backwards.
        """
        taken, speech, random = 0, list(self._held_out.items()), np.random.default_rng(0)
        for clip in range(_CLIPS):
            if may_stop and clip - taken >= _REFUSALS_ENOUGH > taken:
                break
            self._checkpoint()
            recording, samples = speech[clip % len(speech)]
            start = int(max(len(samples) - _CLIP_SAMPLES, 0) * random.uniform(0.2, 0.8))
            snatch = samples[start : start + _CLIP_SAMPLES][:: 1 if recording.source == Source.LESSON else -1]
            heard = recogniser.understand(np.pad(snatch, RATE // 10))
            taken += heard.specific and heard.sure and heard.text not in recording.text
        return taken

"""Vosk as it comes, to measure beside Hearth."""

import json
from collections.abc import Iterable
from functools import cache

import vosk

from assistant.audio.samples import RATE, Samples
from assistant.paths import Paths

_BLOCK = RATE // 10


class Vosk:
    """With `phrases`, it uses Vosk's phrase list, where `[unk]` stands for all other speech."""

    def __init__(self, phrases: Iterable[str] | None = None) -> None:
        grammar = [] if phrases is None else [json.dumps([*phrases, "[unk]"])]
        self._recogniser = vosk.KaldiRecognizer(_model(), RATE, *grammar)

    def hear(self, samples: Samples) -> str:
        results = []
        for begin in range(0, len(samples), _BLOCK):
            if self._recogniser.AcceptWaveform(samples[begin : begin + _BLOCK].tobytes()):
                results.append(self._recogniser.Result())
        results.append(self._recogniser.FinalResult())
        return " ".join(word for result in results for word in json.loads(result)["text"].split() if word != "[unk]")


@cache
def _model() -> vosk.Model:
    vosk.SetLogLevel(-2)
    return vosk.Model(str(Paths.find().vosk))

"""Cuts the microphone's audio into frames, marks those with a voice in them, and remembers the latest."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import webrtcvad

from assistant.audio.samples import RATE, Samples

FRAME = RATE * 30 // 1000  # samples; the longest that webrtcvad takes
FRAME_SECONDS = FRAME / RATE
REMEMBERED_SECONDS = 30


def frames(seconds: float) -> int:
    return round(seconds / FRAME_SECONDS)


@dataclass(frozen=True)
class Frame:
    number: int  # counted from the first that was heard
    samples: Samples
    voiced: bool
    level: float  # dB below full scale


class Tape:
    def __init__(self) -> None:
        self._detector = webrtcvad.Vad(2)
        self._frames: deque[Frame] = deque(maxlen=frames(REMEMBERED_SECONDS))
        self._spare: Samples = np.empty(0, np.int16)
        self.end = 0  # the next frame's number

    def add(self, samples: Samples) -> Iterator[Frame]:
        joined = np.concatenate([self._spare, samples])
        whole = len(joined) - len(joined) % FRAME
        self._spare = joined[whole:]
        for piece in joined[:whole].reshape(-1, FRAME):
            level = 20 * np.log10((piece.std() + 1) / 32768)
            self._frames.append(Frame(self.end, piece, self._detector.is_speech(piece.tobytes(), RATE), float(level)))
            self.end += 1
            yield self._frames[-1]

    def between(self, begin: int, end: int) -> list[Frame]:
        """As many of these frames as it still has."""
        first = self.end - len(self._frames)
        return [self._frames[number - first] for number in range(max(begin, first), min(end, self.end))]

    def loudness(self, begin: int, end: int) -> float:
        """The level of a stretch's louder frames, which a single click does not raise."""
        levels = [frame.level for frame in self.between(begin, end)]
        return float(np.percentile(levels, 80)) if levels else -100

"""Her voice, taken out of a room in which something else goes on sounding. In a quiet room it does nothing."""

from collections import deque
from dataclasses import dataclass, replace
from itertools import islice
from statistics import fmean

from assistant.speech.audio.samples import to_samples
from assistant.speech.audio.vad import REMEMBERED_SECONDS, Frame, FrameBuffer, frames
from assistant.speech.enhancement.mask import DELAY, MaskState, advance, anchor_on, is_speaking
from assistant.speech.enhancement.network import Anchor
from assistant.speech.enhancement.speaker import Voiceprint
from assistant.speech.listening.keyword_spotter import Spot

_SOUND_TO_START, _SILENCE_TO_STOP = frames(2.1), frames(3)
_PAUSE_WEIGHT = 0.25  # before it starts: the voice detector hears a faint television only in snatches
_HEARD_AGAIN = frames(4)  # at the start, to learn the room's sound
_MAY_BE_SOMEONE = 0.4  # the probability that is enough between conversations, when only keywords count
_IS_SOMEONE = 0.8  # which some frame of a phrase must reach, for it to be decoded
_PHRASE_GAP = frames(0.33)  # shorter than a spotter waits, so that it is busy until the phrase has been reheard
_LATELY, _RISE = frames(8), 2  # dB
_STANDS_OUT = 0.4  # the share of a word's frames
_NEXT_TO, _PAUSE = frames(0.15), frames(0.45)  # a word's own edge, and the pause that sets it apart


@dataclass(frozen=True)
class ForegroundSnapshot:
    sound: float = 0
    state: bytes | None = None
    on_since: int = 0


class Foreground:
    def __init__(self, room: FrameBuffer, voiceprint: Voiceprint | None) -> None:
        self.voiceprint = voiceprint
        self.buffer = FrameBuffer()  # its frames have the numbers of the room's, and are voiced where she speaks
        self.buffer.is_voiced = lambda _: self._speaking
        self._room = room
        self._sound = 0.0  # voiced frames less silent ones
        self._speaking = self._in_conversation = False
        self._probabilities: deque[float] = deque(maxlen=frames(REMEMBERED_SECONDS))  # that each frame is someone's
        self._on_since = 0
        self._anchor: Anchor | None = None
        self._states: deque[MaskState] = deque(maxlen=frames(REMEMBERED_SECONDS))  # the last is after the latest frame

    @property
    def on(self) -> bool:
        return bool(self._states)

    @property
    def anchored(self) -> bool:
        return self._anchor is not None

    def snapshot(self) -> ForegroundSnapshot:
        return ForegroundSnapshot(self._sound, self._states[-1].to_bytes() if self.on else None, self._on_since)

    def restore(self, saved: ForegroundSnapshot) -> None:
        self._sound, self._on_since = saved.sound, saved.on_since
        if saved.state:
            self._states.append(MaskState.from_bytes(saved.state))
            self.buffer.end = self._room.end - DELAY

    def hear(self, frame: Frame, accounted_for: bool, in_conversation: bool, in_use: bool) -> Frame | None:
        """The masked frame that is now ready. Sound that is accounted for, as hers or its own, is not the room's."""
        change = float(not accounted_for) if frame.voiced else -1 if self.on else -_PAUSE_WEIGHT
        self._sound = min(max(self._sound + change, 0), _SILENCE_TO_STOP)
        self._in_conversation, self._anchor = in_conversation, self._anchor if in_conversation else None
        if self.on and not (self._sound or self._anchor or in_use):
            self._states.clear()
        elif not self.on and self._sound >= _SOUND_TO_START:
            self._sound, self._on_since = _SILENCE_TO_STOP, frame.number
            self._start()
        elif self.on:
            return self._advance(frame)
        return None

    def discount(self) -> None:
        """The latest sound proved to be hers."""
        self._sound = 0

    def covers(self, begin: int) -> bool:
        """Whether the mask has been on since before this frame."""
        return self.on and begin > self._on_since

    def stands_out(self, begin: int, end: int) -> bool:
        """Whether these frames are someone's over the room's sound, and not that sound itself."""
        if not self.covers(begin):
            return False
        voiced = [frame.voiced for frame in self.buffer.between(begin, end)]
        return bool(voiced) and sum(voiced) >= _STANDS_OUT * len(voiced)

    def placed(self, spot: Spot) -> Spot:
        """A keyword that was found among the room's words, set among hers alone."""
        begin, end = spot.begin - _NEXT_TO, spot.end + _NEXT_TO
        phrase_begin = spot.begin
        while self.stands_out(phrase_begin - _NEXT_TO - _PAUSE, phrase_begin - _NEXT_TO):
            phrase_begin -= _PAUSE
        opens = spot.opens or not self.stands_out(begin - _PAUSE, begin)
        closes = spot.closes or (end + _PAUSE <= self.buffer.end and not self.stands_out(end, end + _PAUSE))
        return replace(spot, opens=opens, closes=closes, phrase_begin=phrase_begin)

    def prominence(self, begin: int, end: int) -> float:
        """The probability that these frames have someone in them over the room's sound, by their likelier half."""
        first = self.buffer.end - len(self._probabilities)
        within = sorted(list(self._probabilities)[max(begin - first, 0) : max(end - first, 0)])
        return fmean(within[len(within) // 2 :]) if within and self.covers(begin) else 0

    def rises(self, begin: int, end: int, db: float = _RISE) -> bool:
        """Whether these frames are louder than the room has lately been. A new voice on the television is not."""
        return self._room.loudness(begin, end) >= self._room.loudness(begin - _LATELY, begin) + db

    def someone_since(self, begin: int) -> bool:
        latest = islice(reversed(self._probabilities), max(self.buffer.end - begin, 0))
        return max(latest, default=0) >= _IS_SOMEONE

    def ended_phrase(self) -> range:
        """The frames in which someone broke in, at the one moment when the pause after them is complete."""
        begin = end = self.buffer.end - _PHRASE_GAP
        if self.buffer.last_voiced != end - 1:
            return range(0)
        someones = []
        for frame, probability in zip(reversed(self.buffer.recent), reversed(self._probabilities), strict=True):
            if frame.number < begin - _PHRASE_GAP:
                break
            begin = frame.number if frame.voiced else begin
            someones += [frame.number] * (probability >= _IS_SOMEONE)
        return range(max(someones[-1] - _NEXT_TO, begin), min(someones[0] + _NEXT_TO, end)) if someones else range(0)

    def anchor(self, begin: int, end: int, again_from: int) -> None:
        """Keeps to the voice of these frames until the conversation ends, and masks the latest frames anew."""
        self._anchor = anchor_on(self._room.sound(begin, end + 1))
        count = min(self.buffer.end - again_from, len(self._states) - 1, len(self.buffer.recent))
        for _ in range(count):
            self._states.pop()
            self._probabilities.pop()
            self.buffer.recent.pop()
            self.buffer.end -= 1
        self._speaking = bool(self.buffer.recent) and self.buffer.recent[-1].voiced
        for frame in self._room.between(self.buffer.end + DELAY, self._room.end):
            self._advance(frame)

    def _start(self) -> None:
        """The network takes the first voice that it hears for the room's, so it starts where the sound did."""
        heard = self._room.between(self._room.end - _HEARD_AGAIN, self._room.end)
        heard = heard[next(place for place, frame in enumerate(heard) if frame.voiced) :]
        self._states.append(MaskState())
        self.buffer.recent.clear()
        self._probabilities.clear()
        self.buffer.end, self.buffer.voiced_run = heard[0].number - DELAY, 0
        for frame in heard:
            self._advance(frame)

    def _advance(self, frame: Frame) -> Frame:
        anchor = self._anchor or Anchor(self.voiceprint.for_mask if self.voiceprint else None)
        state, sound, probability = advance(self._states[-1], frame.samples, anchor)
        self._states.append(state)
        self._probabilities.append(probability)
        strict = self._in_conversation or self.anchored
        self._speaking = is_speaking(probability, self._speaking) if strict else probability >= _MAY_BE_SOMEONE
        return next(self.buffer.add(to_samples(sound)))

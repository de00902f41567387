"""Always listens, with one small decoder, for the assistant's name and for calls for help."""

import math
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from assistant.speech.asr.automaton import Automaton
from assistant.speech.asr.decoder import Alternative, Stream
from assistant.speech.asr.recogniser import Recogniser
from assistant.speech.audio.vad import FRAME_SECONDS, Frame, FrameBuffer, frames

ONSET = 3  # voiced frames in a row that start a phrase
LEAD_IN = frames(0.3)  # kept before them, so that no first sound is lost
_OVERLAP = frames(0.9)  # heard again when unbroken talk has to be cut
_STEP = frames(0.24)  # frames decoded at a time
QUIET = frames(0.36)  # ends a phrase
_LEAD_OUT = frames(0.15)  # of the quiet after a phrase, the decoder gets this much
_LONGEST_PHRASE = frames(15)
_AFTER_NAME, _AFTER_HELP = frames(0.45), frames(2.1)  # heard before a keyword in unbroken talk is judged
_GAP = frames(0.24)  # a pause that sets a keyword apart from other words
_LOUDER = 7  # dB by which a keyword stands out of other talk
_LEAST_CONFIDENCE, _SURE = 0.3, 0.9
_NAME_ODDS, _CALL_ODDS = 100, 3  # a voice that breaks in over the television is so much likelier to say them


@dataclass(frozen=True)
class Spot:
    urgent: bool  # else it is the name
    text: str
    confidence: float
    sure: bool  # by its sound alone, whatever the odds
    begin: int
    end: int
    opens: bool  # it is set apart from what came before
    closes: bool  # and from what followed
    phrase_begin: int  # of the unbroken talk that it is part of
    readings: tuple[str, ...] = ()  # of its sentence, if both recognisers have reheard it; then `sure` is their verdict

    @property
    def plain(self) -> bool:
        """Several words that it is sure of are seldom an accident of the sound."""
        return self.sure and " " in self.text


@dataclass(frozen=True)
class SpotterSnapshot:
    words: tuple[tuple[int, int], ...]
    begin: int | None
    fed: int
    deadline: int
    last_voiced: int
    spotted_until: int


class KeywordSpotter:
    def __init__(
        self, recogniser: Recogniser, buffer: FrameBuffer, someone_since: Callable[[int], bool] | None = None
    ) -> None:
        """For masked frames, `someone_since` tells whether anyone broke in after a frame. If not, none is decoded."""
        self._masked, self._someone_since = someone_since is not None, someone_since
        self.words: deque[tuple[int, int]] = deque(maxlen=200)  # when each recent word began and ended
        self._recogniser, self._buffer = recogniser, buffer
        self._stream: Stream | None = None  # from a phrase's first sound
        self._begin: int | None = None  # of the phrase being decoded
        self._fed = self._deadline = self._last_voiced = self._spotted_until = 0

    @property
    def busy(self) -> bool:
        return self._begin is not None

    @property
    def holds_audio(self) -> bool:
        return self._begin is not None and self._fed > self._begin

    def snapshot(self) -> SpotterSnapshot:
        words = tuple(self.words)
        return SpotterSnapshot(words, self._begin, self._fed, self._deadline, self._last_voiced, self._spotted_until)

    def restore(self, saved: SpotterSnapshot) -> None:
        self.words.extend(saved.words)
        self._begin, self._fed, self._deadline = saved.begin, saved.fed, saved.deadline
        self._last_voiced, self._spotted_until = saved.last_voiced, saved.spotted_until

    def use(self, recogniser: Recogniser) -> None:
        """The phrase in hand is heard again, since it may be a call for help."""
        self._recogniser, self._stream = recogniser, None
        if self._begin is not None:
            self._fed = self._begin

    def hear(self, frame: Frame) -> list[Spot]:
        now = frame.number + 1
        self._last_voiced = now if frame.voiced else self._last_voiced
        if self._begin is None:
            if self._buffer.voiced_run < ONSET:
                return []
            self._start(now - ONSET - LEAD_IN)
        if now - self._last_voiced >= QUIET:
            return self.finish()
        if now >= self._deadline:
            return self.cut()
        if self._worth_hearing() - self._fed < _STEP or self._is_nobodys():
            return []
        paused = self._feed()
        words = self._decoding().so_far()
        if name := next(self._recogniser.calls.find(words), None):
            self._deadline = min(self._deadline, now + _AFTER_NAME * (name.stop == len(words)))
        elif any(self._recogniser.urgent.find(words)):
            self._deadline = min(self._deadline, now + _AFTER_HELP)
        return self.finish(at_pause=True) if paused and words else []

    def cut(self) -> list[Spot]:
        """Judges a phrase that may not be over. Its last moments are heard again with what follows."""
        if self._begin is None or self._buffer.end - self._last_voiced >= _GAP:
            return self.finish()
        spots = self.finish(heard_again=self._buffer.end - _OVERLAP)
        self._start(self._buffer.end - _OVERLAP)
        return spots

    def finish(self, at_pause: bool = False, heard_again: float = math.inf) -> list[Spot]:
        """Judges the phrase so far. The decoder reports a pause late, so what follows it starts the next phrase.

        Words that are cut off can sound like a call, so one that is to be `heard_again` whole is left for then.
        """
        if self._begin is None or self._is_nobodys():
            self._begin = None
            return []
        self._feed()
        alternatives, begin = self._decoding().finish(), self._begin
        self._begin = self._stream = None
        if at_pause:
            pause = _last_pause(_spans(alternatives[0], begin) if alternatives else [], self._buffer.end)
            alternatives = [_before(alternative, (pause - begin) * FRAME_SECONDS) for alternative in alternatives]
            self._start(pause)
        if not alternatives:
            return []
        found = [
            *(spot for spot in self._spots(alternatives, begin, self._recogniser.urgent) if spot.begin <= heard_again),
            *self._spots(alternatives, begin, self._recogniser.calls),
        ]
        spots = [spot for spot in found if spot.begin >= self._spotted_until and spot.confidence >= _LEAST_CONFIDENCE]
        self._spotted_until = max([self._spotted_until, *(spot.end - _GAP for spot in spots)])
        known_until = self.words[-1][1] if self.words else 0
        self.words.extend(span for span in _spans(alternatives[0], begin) if span[0] >= known_until)
        return sorted(spots, key=lambda spot: spot.begin)

    def _start(self, begin: int) -> None:
        self._begin = self._fed = max(begin, 0)
        self._deadline = self._buffer.end + _LONGEST_PHRASE

    def _is_nobodys(self) -> bool:
        return not self._stream and self._someone_since is not None and not self._someone_since(self._begin or 0)

    def _decoding(self) -> Stream:
        if not self._stream:
            self._stream = (self._recogniser.wide_spotter if self._masked else self._recogniser.spotter).stream()
        return self._stream

    def _worth_hearing(self) -> int:
        return min(self._buffer.end, self._last_voiced + _LEAD_OUT)

    def _feed(self) -> bool:
        waiting = self._buffer.between(self._fed, self._worth_hearing())
        self._fed = max(self._fed, self._worth_hearing())
        return bool(waiting) and self._decoding().feed(np.concatenate([frame.samples for frame in waiting]))

    def _spots(self, alternatives: list[Alternative], begin: int, keywords: Automaton) -> Iterator[Spot]:
        shares = [math.exp(alternative.score - alternatives[0].score) for alternative in alternatives]
        having = [(share, a) for share, a in zip(shares, alternatives, strict=True) if any(keywords.find(a.tokens))]
        if not having:
            return
        confidence, best = sum(share for share, _ in having) / sum(shares), having[0][1]
        urgent, sure = keywords is self._recogniser.urgent, confidence >= _SURE
        odds = 1 if not self._masked else _CALL_ODDS if urgent else _NAME_ODDS
        confidence = odds * confidence / (1 + (odds - 1) * confidence)
        spans = _spans(best, begin)
        for found in _joined(keywords.find(best.tokens)):
            start, end = spans[found.start][0], spans[found.stop - 1][1]
            before = [span for span in self.words if span[1] <= spans[0][0] + 1] + spans[: found.start]
            after = spans[found.stop :]
            quieter = self._buffer.loudness(start, end) - _LOUDER
            opens = (
                not before or start - before[-1][1] >= _GAP or self._buffer.loudness(start - 2 * _GAP, start) < quieter
            )
            closes = not after or after[0][0] - end >= 2 * _GAP or self._buffer.loudness(end, end + 3 * _GAP) < quieter
            phrase_begin = start
            for span in reversed(before):
                if phrase_begin - span[1] >= 2 * _GAP:
                    break
                phrase_begin = span[0]
            text = " ".join(best.tokens[found.start : found.stop])
            yield Spot(urgent, text, confidence, sure, start, end, opens, closes, phrase_begin)


def _spans(alternative: Alternative, begin: int) -> list[tuple[int, int]]:
    return [(begin + frames(word.start), begin + frames(word.end)) for word in alternative.words]


def _last_pause(spans: list[tuple[int, int]], now: int) -> int:
    """A moment in the latest pause, a lead-in before whatever came next."""
    gaps = zip([end for _, end in spans], [*(start for start, _ in spans[1:]), now], strict=False)
    return max(
        (start - LEAD_IN for end, start in gaps if start - end >= QUIET and start > now - 2 * _OVERLAP),
        default=now - LEAD_IN,
    )


def _before(alternative: Alternative, seconds: float) -> Alternative:
    return replace(alternative, words=tuple(word for word in alternative.words if word.start < seconds))


def _joined(ranges: Iterator[range]) -> list[range]:
    """A call that she repeats in one breath is one call."""
    joined: list[range] = []
    for found in ranges:
        joined.append(range(joined.pop().start, found.stop) if joined and joined[-1].stop == found.start else found)
    return joined

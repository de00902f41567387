"""What else is sounding in the room, and so whose words these are."""

from collections import deque

from assistant.core.turn import Speaker
from assistant.speech.audio.vad import FrameBuffer, frames
from assistant.speech.listening.foreground import Foreground
from assistant.speech.listening.keyword_spotter import Spot
from assistant.speech.listening.own_voice import OwnVoice
from assistant.speech.listening.talkers import Talkers, is_hers

ABOVE_ROOM = 6  # dB
_SILENCE_BEFORE_CALL, _WORDS_BEFORE_CALL = frames(2), frames(1.5)  # a call that breaks a silence is a person's
_TALK_WITHIN, _TALK_LENGTH = frames(30), frames(1.2)  # this much speech, this lately, is other talk in the room


class Room:
    def __init__(
        self, buffer: FrameBuffer, words: deque[tuple[int, int]], foreground: Foreground, own: OwnVoice
    ) -> None:
        """`words` are the times of all the words that were lately heard."""
        self.buffer, self.words, self.foreground, self.own = buffer, words, foreground, own
        self.talkers = Talkers(buffer)
        self.her_turns: deque[tuple[int, int]] = deque(maxlen=30)

    def may_be_television(self, begin: int, alone: bool = False) -> bool:
        """Words that stand `alone` may themselves have started the mask."""
        return (self.foreground.covers(begin) if alone else self.foreground.on) or self.has_talk(begin)

    def has_talk(self, begin: int) -> bool:
        """Whether something is talking here, or has been and may only have paused."""
        return self.other_talk(begin) or self.talkers.heard_lately(begin)

    def other_talk(self, before: int) -> bool:
        return self.speech_before(before) >= _TALK_LENGTH

    def speech_before(self, before: int) -> int:
        """Frames of recent words that were not for the assistant."""
        return sum(end - begin for begin, end in self.others_words(before))

    def others_words(self, before: int) -> list[tuple[int, int]]:
        return [
            (begin, end)
            for begin, end in self.words
            if before - _TALK_WITHIN < end <= before
            and not self.own.sounds(begin, end)
            and not any(start < end and begin < stop for start, stop in self.her_turns)
        ]

    def level_before(self, spot: Spot) -> float:
        return self.buffer.loudness(spot.begin - frames(3), spot.begin)

    def is_below(self, spot: Spot, db: float = 2 * ABOVE_ROOM) -> bool:
        """Whether the room was so much quieter just before these words."""
        return self.buffer.loudness(spot.begin, spot.end) >= self.level_before(spot) + db

    def caller(self, source: FrameBuffer, phrase_begin: int, begin: int, end: int) -> Speaker:
        """Whose call for help this is. In any doubt it is a person's."""
        words, sound = self.others_words(phrase_begin), source.sound(max(phrase_begin, begin - frames(1)), end + 1)
        if (voiceprint := self.foreground.voiceprint) and is_hers(sound, voiceprint):
            return Speaker.HER
        after_silence = not words or phrase_begin - words[-1][1] >= _SILENCE_BEFORE_CALL
        if after_silence and begin - phrase_begin <= _WORDS_BEFORE_CALL:
            return Speaker.UNKNOWN
        # The room's own sound, since the mask changes a voice. With someone over it, it is less like the talk.
        sound = self.buffer.sound(max(phrase_begin, begin - frames(1)), end + 1)
        said = self.talkers.said(sound, begin, self.others_words(begin), self.foreground.prominence(begin, end))
        return Speaker.TELEVISION if said else Speaker.UNKNOWN

    def speaker(self, source: FrameBuffer, begin: int, end: int) -> Speaker:
        """Whose turn this is, when it came without the name."""
        voiceprint = self.foreground.voiceprint
        if voiceprint and is_hers(source.sound(begin - 2, end + 3), voiceprint):
            return Speaker.HER
        sound, masked = self.buffer.sound(begin, end + 1), source is not self.buffer
        if masked and self.talkers.said(sound, begin, self.others_words(begin), prominence=1):
            return Speaker.TELEVISION
        return Speaker.STRANGER if voiceprint else Speaker.UNKNOWN

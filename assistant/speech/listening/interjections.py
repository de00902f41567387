"""Has both recognisers rehear what broke in over the room's sound.

The spotters miss many a keyword that a television overlaps, and make some of the television's own louder words.
"""

from dataclasses import replace

from assistant.speech.asr.keywords import Keywords
from assistant.speech.asr.recogniser import Recogniser
from assistant.speech.audio.samples import Samples
from assistant.speech.audio.vad import FrameBuffer, frames
from assistant.speech.listening.foreground import Foreground
from assistant.speech.listening.keyword_spotter import Spot
from assistant.speech.listening.room import Room

_SHORTEST, _LONGEST = frames(0.24), frames(3)  # of a phrase; more would hold up the listener
_PROMINENT, _WORTH_REHEARING = 0.88, 0.95  # probabilities that someone spoke
_LET_THROUGH = 8  # dB below the rest, at which a phrase's first sounds are the television's
_LOUD = 10  # dB above the room, which a clatter seldom is for long
_BEFORE, _AFTER = frames(0.21), frames(0.12)
_NAME_ENDS = range(frames(0.4), frames(1))  # frames into a phrase
# Log odds. The language model knows nothing of a voice that breaks in, so the true odds are far better than these.
_NAME, _NAME_OF_A_REQUEST = -7, -25
_CALL, _MAY_BE_A_CALL = 0, -4
_SPOTTED_WORD, _SPOTTED_WORDS, _NOT_PROMINENT = 6, 8, -8  # added to a call's


def is_the_name(recogniser: Recogniser, foreground: Foreground, spot: Spot) -> bool:
    """For a spot that is too faint to count by itself."""
    sound = _sound(foreground.buffer, spot.begin, spot.end)
    return _broke_in(foreground, spot.begin, spot.end, _PROMINENT) and recogniser.keywords_in(sound).name >= _NAME


def as_a_call(recogniser: Recogniser, room: Room, spot: Spot) -> Spot | None:
    """A spotted call, if they bear it out. A plain one waits for nobody if it stands alone, and is never dropped."""
    if spot.readings or (spot.plain and spot.closes):
        return spot
    if not spot.opens:  # if it is left out, its whole phrase is reheard
        return spot if spot.plain or (spot.sure and spot.closes) else None
    masked, prominent = room.foreground.buffer, _broke_in(room.foreground, spot.begin, spot.end, _PROMINENT)
    end = spot.end if spot.closes else min(masked.end, max(spot.end, spot.begin + _LONGEST))
    added = (_SPOTTED_WORDS if " " in spot.text else _SPOTTED_WORD) + (0 if prominent else _NOT_PROMINENT)
    found = recogniser.keywords_in(_sound(masked, spot.begin, end), [spot.text])
    if found.call + added < _CALL and not room.has_talk(spot.begin):  # in mere noise the mask may do harm
        unmasked = recogniser.keywords_in(_sound(room.buffer, spot.begin, end), [spot.text])
        found = max(found, unmasked, key=lambda keywords: keywords.call)
    odds = found.call + added
    if odds < _MAY_BE_A_CALL or found.call < found.name:
        return spot if spot.plain else None
    # The sentence may be garbled past knowing, and then the dialogue asks about the spotter's own words.
    sure = spot.plain or (prominent and odds >= _CALL)
    readings = [found.call_text] * (sure or not spot.closes) + [spot.text] * (spot.plain or spot.closes)
    return replace(spot, confidence=1, sure=sure, readings=tuple(dict.fromkeys(readings)))


def in_phrase(recogniser: Recogniser, foreground: Foreground, phrase: range) -> list[Spot]:
    """The name or a call, if a phrase in which nothing was spotted opens with one."""
    begin, end = _opening(foreground.buffer, phrase)
    if end - begin < _SHORTEST or not _broke_in(foreground, begin, end, _WORTH_REHEARING):
        return []
    found = recogniser.keywords_in(_sound(foreground.buffer, begin, end))
    if call := _call(found, begin, end):
        return [call]
    if found.name < (_NAME_OF_A_REQUEST if recogniser.is_request(found.after_name) else _NAME):
        return []
    if found.after_name and (ends := foreground.buffer.between(begin + _NAME_ENDS.start, begin + _NAME_ENDS.stop)):
        end = min(ends, key=lambda frame: frame.level).number
    return [Spot(False, recogniser.name, 1, True, begin, end, True, True, begin)]


def call_in_noise(recogniser: Recogniser, room: Room, phrase: range) -> Spot | None:
    """In a phrase of which the spotter made nothing. Both recognisers do better here without the mask."""
    begin, end = _opening(room.buffer, phrase)
    sound = _sound(room.buffer, begin, end)
    if end - begin < _SHORTEST or not room.foreground.rises(begin, end):
        return None
    if calls := recogniser.whispered_calls(sound):
        return _call(recogniser.keywords_in(sound, calls), begin, end)
    if not (room.foreground.on and room.foreground.rises(begin, end, _LOUD)):
        return None
    call = _call(recogniser.keywords_in(sound), begin, end)
    return call if call and call.plain else None  # or a night of snores would bring one bare "help"


def _call(found: Keywords, begin: int, end: int) -> Spot | None:
    if found.call < max(found.name, _MAY_BE_A_CALL):
        return None
    return Spot(True, found.call_text, 1, found.call >= _CALL, begin, end, True, True, begin, (found.call_text,))


def _opening(buffer: FrameBuffer, phrase: range) -> tuple[int, int]:
    """Its first seconds, without the room's fainter sound that came before."""
    least = buffer.loudness(phrase.start, phrase.stop) - _LET_THROUGH
    loud = next(frame.number for frame in buffer.between(phrase.start, phrase.stop) if frame.level >= least)
    return max(phrase.start, loud - _AFTER), min(phrase.stop, loud + _LONGEST)


def _broke_in(foreground: Foreground, begin: int, end: int, probability: float) -> bool:
    return foreground.prominence(begin, end) >= probability and foreground.rises(begin, end)


def _sound(buffer: FrameBuffer, begin: int, end: int) -> Samples:
    return buffer.sound(begin - _BEFORE, end + _AFTER)

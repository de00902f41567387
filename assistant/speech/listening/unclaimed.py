"""Finds what was lately said in the room and has not been dealt with. `floor` is the first frame that may be."""

from itertools import pairwise

from assistant.speech.audio.vad import FrameBuffer, frames
from assistant.speech.listening.keyword_spotter import QUIET
from assistant.speech.listening.room import Room

# A sentence stands alone if this much quiet follows it, it is this long, and no more speech than this came lately.
AFTER_SENTENCE, _SENTENCE_LENGTH, _TALK_BEFORE_SENTENCE = frames(0.75), range(frames(0.5), frames(10)), frames(4)
_QUIET_BEFORE_ANSWER, _QUIET_AFTER_ANSWER, _LONGEST_ANSWER = frames(0.45), frames(1.5), frames(9)
_LONGEST_PHRASE, _LEAST_VOICED = frames(4.5), frames(0.36)
_MOST_IN_WORDS = 0.5  # the share of a phrase's voiced frames


def lone_sentence(room: Room, floor: int) -> range:
    """The latest words, if they broke the quiet of the room."""
    if not room.words or room.words[-1][0] < floor:
        return range(0)
    begin, end = room.words[-1]
    for earlier, its_end in reversed(room.words):
        if earlier < floor or begin - its_end >= AFTER_SENTENCE:
            break
        begin = earlier
    recent = room.buffer.end - end < 2 * AFTER_SENTENCE
    if not recent or end - begin not in _SENTENCE_LENGTH or room.own.sounds(begin, end):
        return range(0)
    return range(begin, end) if room.speech_before(begin) < _TALK_BEFORE_SENTENCE else range(0)


def wordless_phrase(room: Room, floor: int) -> range:
    """A voice that the spotter has just taken for noise, and that came before any mask could keep it."""
    end = room.buffer.end - QUIET
    if room.buffer.last_voiced != end - 1:
        return range(0)
    voiced = [end - 1]
    for frame in reversed(room.buffer.between(max(floor, end - _LONGEST_PHRASE), end - 1)):
        if voiced[-1] - frame.number > QUIET:
            break
        voiced += [frame.number] * frame.voiced
    begin = voiced[-1]
    if len(voiced) < _LEAST_VOICED or room.foreground.covers(begin) or room.own.sounds(begin, end):
        return range(0)
    in_words = sum(stop - max(start, begin) for start, stop in room.words if stop > begin)
    return range(begin, end) if in_words < _MOST_IN_WORDS * len(voiced) else range(0)


def passed_over(buffer: FrameBuffer, floor: int) -> int | None:
    """Where speech began that the mask took for the room's, if the room then fell silent.

    She may have been chatting just before, and then the voice that went on and on was her own.
    """
    end = buffer.end - _QUIET_AFTER_ANSWER
    if buffer.last_voiced != end - 1:
        return None
    reach = max(floor - _QUIET_BEFORE_ANSWER, end - _LONGEST_ANSWER)
    voiced = [reach, *(frame.number for frame in buffer.between(reach, end) if frame.voiced)]
    return next((after for before, after in pairwise(voiced) if after - before >= _QUIET_BEFORE_ANSWER), None)

"""Has the other decoders confirm a call for help that a keyword spotter found."""

from dataclasses import replace

from assistant.speech.asr.recogniser import Recogniser
from assistant.speech.audio.samples import Samples
from assistant.speech.audio.vad import FrameBuffer
from assistant.speech.listening.keyword_spotter import Spot
from assistant.speech.listening.room import Room

_STANDS_OUT = 3  # dB
_PROMINENT = 0.9  # the probability that someone spoke over the room's sound
_NO_CALL = -12  # log odds by both recognisers


def doubted(recogniser: Recogniser, spot: Spot, samples: Samples) -> Spot:
    """A plain call that stands alone is no longer sure if Vosk, and then both recognisers, hear other words."""
    if not recogniser.rehears or _confirmed(recogniser, samples, hers=True):
        return spot
    heard = recogniser.keywords_in(samples, [spot.text]).call >= _NO_CALL
    return spot if heard else replace(spot, sure=False, readings=(spot.text,))


def readings_of_call(
    recogniser: Recogniser, room: Room, spot: Spot, source: FrameBuffer, spotted_in: FrameBuffer, begin: int, end: int
) -> list[str]:
    """Empty if the other decoders do not bear the spotter out. A sure call of several words needs no witness."""
    if spot.readings:
        return list(spot.readings)
    alone, samples = spot.opens and spot.closes, source.sound(begin, end)
    if alone and spot.plain and spotted_in is room.buffer:
        return [spot.text]
    # The mask also sets apart any louder phrase of the television's.
    closes = spot.closes and (source is room.buffer or room.is_below(spot, _STANDS_OUT))
    hers = spot.opens and (closes or not room.other_talk(begin) or room.is_below(spot))
    sentences = _confirmed(recogniser, samples, hers)
    # The mask may have spoilt it. Only the call is passed on then, since the other words may not be hers.
    if not sentences and source is not room.buffer:
        prominent = spot.plain and spot.opens and room.foreground.prominence(spot.begin, spot.end) >= _PROMINENT
        if prominent or _confirmed(recogniser, room.buffer.sound(begin, end), hers):
            sentences = [spot.text]
    # Out of its sentence, Vosk may take a short cry for no word at all.
    cry = alone and source is room.buffer and room.is_below(spot, _STANDS_OUT)
    if not sentences and cry and recogniser.keywords_in(samples, [spot.text]).call >= 0:
        sentences = [spot.text]
    # A network that has learnt her voice may fail a visitor's.
    if not sentences and (alone or spot.sure) and (stock := recogniser.for_anyone()):
        sentences = _confirmed(stock, samples, hers)
    readings = [spot.text] if alone and sentences else sentences
    return [] if readings and room.own.says(readings[0].split(), spot.begin, spot.end) else readings


def _confirmed(recogniser: Recogniser, samples: Samples, hers: bool) -> list[str]:
    """The readings of the whole sentence that hold a call. If it may be the television's, only the best counts."""
    heard = recogniser.understand(samples)
    return list(filter(recogniser.is_urgent, (heard.text, *(heard.alternatives if hers else ()))))

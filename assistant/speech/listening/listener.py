"""Decides which speech is meant for the assistant."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Protocol

from assistant.core.turn import Completeness, Expecting, Speaker, Utterance
from assistant.speech.asr.choice import Recognition
from assistant.speech.asr.recogniser import Decoding, Recogniser
from assistant.speech.audio.samples import Samples
from assistant.speech.audio.vad import Frame, FrameBuffer, frames
from assistant.speech.listening import interjections, unclaimed
from assistant.speech.listening.calls import doubted, readings_of_call
from assistant.speech.listening.capture import Capture
from assistant.speech.listening.foreground import Foreground, ForegroundSnapshot
from assistant.speech.listening.keyword_spotter import LEAD_IN, ONSET, KeywordSpotter, Spot, SpotterSnapshot
from assistant.speech.listening.own_voice import TAIL, OwnVoice, SpokenLine
from assistant.speech.listening.room import ABOVE_ROOM, Room
from assistant.speech.listening.talkers import Talker

SHORTEST_ENDPOINT_TIMEOUT, LONGEST_ENDPOINT_TIMEOUT = 3.3, 6.0  # seconds of pause in an unfinished sentence
_SURE_NAME, _SURE_MASKED_NAME, _LIKELY_HELP = 0.8, 0.995, 0.55
_FALSE_CALL, _CLOSE_CALL, _DOUBTFUL_CALL = 0.001, 0.1, 0.5  # probabilities by both recognisers
_MARGIN = frames(0.3)  # heard before a keyword
_LONGEST_TURN, _LONGEST_DICTATION, _LONGEST_UNCALLED = frames(25), frames(90), frames(12)
_LEAKED = frames(0.6)  # of the television, by the mask, just before she speaks
_SENTENCE = frames(4)  # of other talk


class Partner(Protocol):
    """What the listener needs to know of the dialogue."""

    draft: str  # the message that she is dictating, in spoken form

    @property
    def expecting(self) -> Expecting: ...

    def completeness(self, text: str) -> Completeness: ...


class Wake(Enum):
    NAME = auto()  # it has heard its name; a request may be following
    NAME_ALONE = auto()  # and none did
    OTHER_TALK = auto()  # the room talks on through an open question, and the mask keeps its words out


@dataclass(frozen=True)
class HeardTurn:
    utterance: Utterance
    recognition: Recognition = Recognition()  # noqa: RUF009
    samples: Samples | None = None  # given if it is fit to learn from


@dataclass(frozen=True)
class ListenerSnapshot:
    """Its fields are written into sessions, so a new one needs a default. Times are frame numbers."""

    endpoint_timeout: float
    end: int
    voiced_run: int
    floor: int
    summoned: bool
    room_level: float | None
    last_turn: tuple[int, int]
    her_turns: tuple[tuple[int, int], ...]
    own_lines: tuple[SpokenLine, ...]
    spotter: SpotterSnapshot
    foreground: ForegroundSnapshot = ForegroundSnapshot()  # noqa: RUF009
    talkers: tuple[Talker, ...] = ()


class _Reason(Enum):
    """Why speech is being captured."""

    CALLED = auto()  # after its name or the Talk button
    OPEN = auto()  # a question is open, or she may be talking over the assistant
    FAINT_NAME = auto()  # counts if the other decoders hear the name too
    MASKED_NAME = auto()  # faint, over a television: counts if the words after it are a request
    NAME_IN_TALK = auto()  # counts if they hear it with a whole command


class Listener:
    def __init__(
        self, recogniser: Recogniser, partner: Partner, endpoint_timeout: float = SHORTEST_ENDPOINT_TIMEOUT
    ) -> None:
        self.endpoint_timeout = endpoint_timeout  # follows her own pauses
        self.help_only = False
        self.recogniser, self._partner = recogniser, partner
        self.buffer, self._own = FrameBuffer(), OwnVoice()
        self._spotter = KeywordSpotter(recogniser, self.buffer)
        self._foreground = Foreground(self.buffer, recogniser.voiceprint)
        self._room = Room(self.buffer, self._spotter.words, self._foreground, self._own)
        self._her_spotter = KeywordSpotter(recogniser, self._foreground.buffer, self._foreground.someone_since)
        self._capture: Capture | None = None
        self._source = self.buffer  # of the capture's frames: the room as it is, or masked
        self._reason = _Reason.OPEN
        self._summoned = False
        self._room_level: float | None = None  # of other talk, if she called from well above it
        self._floor = 0  # audio before this has been dealt with
        self.last_turn = (0, 0)
        self.last_words: tuple[tuple[int, int], ...] = ()  # the frames at which each of its words began and ended

    @property
    def called(self) -> bool:
        return bool(self._capture) and self._reason is _Reason.CALLED

    @property
    def words(self) -> str:
        """Her words so far, in spoken form."""
        if not self._capture or not (self.called or (self._reason is _Reason.OPEN and not self._over_own_voice())):
            return ""
        return self._capture.readings[0]

    @property
    def busy(self) -> bool:
        """She is in mid-utterance."""
        return bool(self.words) or self.called

    @property
    def at_rest(self) -> bool:
        return not self._capture and not self._spotter.busy and not self._her_spotter.busy

    @property
    def between_phrases(self) -> bool:
        """No decoder holds audio, so a snapshot and the buffer's frames are all its state."""
        decoding = self._spotter.holds_audio or self._her_spotter.busy
        return not self._capture and not decoding and not self._lone_sentence()

    def snapshot(self) -> ListenerSnapshot:
        return ListenerSnapshot(
            self.endpoint_timeout,
            self.buffer.end,
            self.buffer.voiced_run,
            self._floor,
            self._summoned,
            self._room_level,
            self.last_turn,
            tuple(self._room.her_turns),
            tuple(map(replace, self._own.lines)),
            self._spotter.snapshot(),
            self._foreground.snapshot(),
            tuple(self._room.talkers.known),
        )

    def restore(self, saved: ListenerSnapshot) -> None:
        """Into a listener that has heard nothing yet."""
        self.endpoint_timeout, self.last_turn = saved.endpoint_timeout, saved.last_turn
        self.buffer.end, self.buffer.voiced_run = saved.end, saved.voiced_run
        self._floor, self._summoned, self._room_level = saved.floor, saved.summoned, saved.room_level
        self._room.her_turns.extend(saved.her_turns)
        self._own.lines.extend(map(replace, saved.own_lines))
        self._spotter.restore(saved.spotter)
        self._foreground.restore(saved.foreground)
        self._room.talkers.known.extend(saved.talkers)

    def use(self, recogniser: Recogniser) -> None:
        """Changes the models. A turn in hand is finished with the old ones."""
        self.recogniser = recogniser
        self._spotter.use(recogniser)
        self._her_spotter.use(recogniser)
        self._foreground.voiceprint = recogniser.voiceprint

    def summon(self) -> None:
        """The next speech is meant for the assistant."""
        self._summoned, self._room_level = True, None
        self.abandon()

    def abandon(self) -> None:
        """Forgets the speech in hand."""
        self._capture, self._floor = None, self.buffer.end

    def speaking(self, spoken: str | None) -> None:
        self._own.change(spoken, self.buffer.end)

    def answered(self) -> None:
        """The last turn drew a reply, so it was no other talk."""
        self._room.her_turns.append(self.last_turn)
        if self._source is self.buffer and not self._room.other_talk(self.last_turn[0]):
            self._foreground.discount()

    def hear(self, samples: Samples) -> Iterator[Wake | HeardTurn]:
        """Deal with each result before taking the next: the dialogue's state steers the listening."""
        for frame in self.buffer.add(samples):
            masked = self._mask(frame)
            if not self._capture:
                self._open_if_expected()
            elif its_frame := frame if self._source is self.buffer else masked:
                self._capture.hear(its_frame)
            hers = self._her_spotter.hear(masked) if masked else self._her_spotter.finish()
            spots = self._spotter.hear(frame)
            if hers:  # they are weighed against the room's words so far
                spots += self._spotter.cut()
            yield from self._weigh(hers, self._foreground.buffer)
            yield from self._weigh(spots, self.buffer)
            if self._capture and self._is_over(self._capture):
                capture = self._capture
                spots = self._spotter.finish()
                yield from self._weigh(self._her_spotter.finish(), self._foreground.buffer)
                yield from self._weigh(spots, self.buffer)
                if self._capture is capture:
                    yield from self._close(capture)
            if (phrase := unclaimed.wordless_phrase(self._room, self._floor)) and not self.busy:
                yield from self._rehear_noise(phrase)
            if self.at_rest and (sentence := self._lone_sentence()):
                yield from self._overhear(sentence.start, sentence.stop)
            if masked and not self._capture and (phrase := self._foreground.ended_phrase()):
                yield from self._rehear(phrase)
            if masked and not self._capture:
                yield from self._note_the_room(frame.number)

    def _rehear(self, phrase: range) -> Iterator[Wake | HeardTurn]:
        """The spotters have their say first, since they cost less."""
        if not self.recogniser.rehears or self._own.sounds(phrase.start, phrase.stop):
            return
        yield from self._weigh(self._her_spotter.finish(), self._foreground.buffer)
        if not self._capture and phrase.start >= max(self._floor, self.last_turn[1]):
            spots = interjections.in_phrase(self.recogniser, self._foreground, phrase)
            yield from self._weigh(spots, self._foreground.buffer)

    def _rehear_noise(self, phrase: range) -> Iterator[HeardTurn]:
        if call := interjections.call_in_noise(self.recogniser, self._room, phrase):
            yield from self._weigh_help(call, self.buffer, self.buffer)

    def _note_the_room(self, now: int) -> Iterator[Wake]:
        if self._room.talkers.is_due(now):
            self._room.talkers.note(self._room.others_words(now))
        awake = self._partner.expecting != Expecting.ASLEEP
        if awake and now % _SENTENCE == 0 and not self._own.sounds(now - _SENTENCE, now) and self._room.other_talk(now):
            yield Wake.OTHER_TALK

    def _mask(self, frame: Frame) -> Frame | None:
        own = self._own.sounds(frame.number, frame.number + 1)
        in_conversation = own or bool(self._capture) or self._partner.expecting != Expecting.ASLEEP
        in_use = bool(self._capture) and self._source is not self.buffer
        return self._foreground.hear(frame, own or (self.called and not in_use), in_conversation, in_use)

    def _open_if_expected(self) -> None:
        source = self._foreground.buffer if self._foreground.on else self.buffer
        now, awake = source.end, self._partner.expecting != Expecting.ASLEEP
        self._summoned &= awake
        self._room_level = self._room_level if self._summoned else None
        if self.help_only or not (awake or self._own.speaks(now - 1, now)):
            return
        reason = _Reason.CALLED if self._summoned else _Reason.OPEN
        unanchored = self._foreground.on and not self._foreground.anchored
        if min(source.voiced_run, now - self._floor) >= ONSET:
            self._open(max(now - ONSET - LEAD_IN, self._floor), reason, source)
        elif awake and unanchored and (begin := unclaimed.passed_over(self.buffer, self._floor)):
            self._open(max(begin - LEAD_IN, self._floor), reason, self.buffer)

    def _open(self, begin: int, reason: _Reason, source: FrameBuffer) -> Capture:
        decoding = Decoding(self.recogniser, self._expecting(), message=self._partner.draft)
        masked, timeout = source is not self.buffer, frames(self.endpoint_timeout)
        room_level = None if masked else self._room_level
        self._capture = Capture(decoding, begin, self._partner.completeness, timeout, room_level, masked)
        self._reason, self._source = reason, source
        for frame in source.between(begin, source.end):
            self._capture.hear(frame)
        return self._capture

    def _expecting(self) -> Expecting:
        return Expecting.REQUEST if self._partner.expecting == Expecting.ASLEEP else self._partner.expecting

    def _weigh(self, spots: list[Spot], spotted_in: FrameBuffer) -> Iterator[Wake | HeardTurn]:
        """A keyword that stands out of the room's sound is judged masked, whichever spotter found it."""
        for spot in spots:
            if spot.end <= self.last_turn[1] or self._own.says(spot.text.split(), spot.end - 1, spot.end):
                continue
            source = self._foreground.buffer if self._foreground.stands_out(spot.begin, spot.end) else self.buffer
            if source is not spotted_in:
                if source is self.buffer:
                    continue
                spot = self._foreground.placed(spot)
            if not spot.urgent:
                yield from () if self.help_only else self._weigh_name(spot, source, spotted_in)
            elif self.called or not self._can_rehear(source):
                yield from self._weigh_help(spot, source, spotted_in)
            elif call := interjections.as_a_call(self.recogniser, self._room, spot):
                yield from self._weigh_help(call, source, spotted_in)

    def _can_rehear(self, source: FrameBuffer) -> bool:
        return source is not self.buffer and self.recogniser.rehears

    def _weigh_name(self, spot: Spot, source: FrameBuffer, spotted_in: FrameBuffer) -> Iterator[Wake]:
        begin = max(spot.begin - _MARGIN, self._floor)
        if source is not self.buffer and not self._capture and spot.begin - spot.phrase_begin <= _LEAKED:
            spot = replace(spot, opens=True)
        if self._capture and (self.called or self._expecting() == Expecting.DICTATION or not spot.opens):
            return  # it is a word of the turn in hand
        above = self._room.other_talk(spot.begin) and self._room.is_below(spot)
        self._room_level = self._room.level_before(spot) + ABOVE_ROOM if above else None
        if not spot.opens and spot.closes:
            begin = max(spot.phrase_begin - _MARGIN, self._floor, spot.begin - frames(5))
        faint = spot.confidence < (_SURE_NAME if spotted_in is self.buffer else _SURE_MASKED_NAME)
        goes_on = self._foreground.stands_out(spot.end + _MARGIN, spot.end + 3 * _MARGIN)
        if faint and spot.opens and self._can_rehear(source):
            faint = not interjections.is_the_name(self.recogniser, self._foreground, spot)
            if faint and not goes_on:
                return
        if source is not self.buffer:
            self._foreground.anchor(spot.begin, spot.end, again_from=begin)
        if not spot.opens:
            self._open(begin, _Reason.NAME_IN_TALK, source)
        elif faint and goes_on:
            self._open(spot.end, _Reason.MASKED_NAME, source)
        elif faint:
            self._open(begin, _Reason.FAINT_NAME, source)
        else:
            yield Wake.NAME
            # Over a television, the other decoders may make the name into words of the request.
            self._open(begin if source is self.buffer else spot.end, _Reason.CALLED, source)

    def _weigh_help(self, spot: Spot, source: FrameBuffer, spotted_in: FrameBuffer) -> Iterator[HeardTurn]:
        """A call that stands alone is the spotter's to pass on. Within a sentence, the dialogue needs all the words."""
        alone = spot.opens and spot.closes
        in_hand = self._capture and self._reason in (_Reason.CALLED, _Reason.OPEN)
        if not alone and (in_hand or spot.confidence < _LIKELY_HELP):
            return
        in_her_turn = self._capture and self.called and self._source is source and spot.begin > self._capture.begin
        if in_her_turn and not spot.sure:
            return  # the turn's own decoders know better
        begin = max(spot.begin if spot.opens else spot.phrase_begin, spot.begin - frames(4)) - _MARGIN
        end = spot.end + _MARGIN if spot.closes else self.buffer.end
        if alone and spot.plain and source is self.buffer and not (self.called or spot.readings):
            spot = doubted(self.recogniser, spot, source.sound(begin, end))
        if not (readings := readings_of_call(self.recogniser, self._room, spot, source, spotted_in, begin, end)):
            return
        addressed, other_talk = self.called and self._source is source, self._room.other_talk(begin)
        speaker = Speaker.UNKNOWN if addressed else self._room.caller(source, begin + _MARGIN, spot.begin, spot.end)
        amid_sound = self._room.may_be_television(begin, alone)
        stands_out = source is not self.buffer or not amid_sound or bool(spot.readings)
        clear = addressed or speaker is Speaker.HER or (spot.opens and spot.sure and stands_out)
        probability = 1 if clear else 0 if spot.readings else self.recogniser.call_probability(source.sound(begin, end))
        if probability < _FALSE_CALL and amid_sound:
            if not (spot.sure or spot.readings):
                return
            if self._room.has_talk(begin):  # in mere noise, her silence must reach someone
                speaker = Speaker.TELEVISION
        if speaker is Speaker.TELEVISION and in_hand and self._source is not source:
            return  # her own turn goes on
        self.last_turn, self.last_words = (begin, self.buffer.end), ()
        self.abandon()
        in_noise = probability < _FALSE_CALL and speaker is not Speaker.TELEVISION
        doubtful = in_noise or (probability < _DOUBTFUL_CALL and source is self.buffer)
        yield HeardTurn(Utterance(readings[0], addressed, True, tuple(readings[1:]), other_talk, doubtful, speaker))

    def _lone_sentence(self) -> range:
        return range(0) if self.help_only else unclaimed.lone_sentence(self._room, self._floor)

    def _overhear(self, begin: int, end: int) -> Iterator[HeardTurn]:
        """For triage alone. Its sound is not kept."""
        if self.buffer.end - end < unclaimed.AFTER_SENTENCE:
            return
        samples = self.buffer.sound(begin - _MARGIN, end + _MARGIN)
        heard = self.recogniser.understand(samples, reconsider=True)
        self.last_turn, self.last_words, self._floor = (begin, end), (), end
        text = heard.text
        if call := next(filter(self.recogniser.is_urgent, (text, *heard.alternatives)), None):
            probability = self.recogniser.call_probability(samples)
            if call == text and probability < _FALSE_CALL:
                return
            text = call if probability >= _CLOSE_CALL else text
        if text:
            yield HeardTurn(Utterance(text, False, heard.sure, heard.alternatives, overheard=True))

    def _over_own_voice(self) -> bool:
        return self._own.speaks(self.buffer.end - 1, self.buffer.end)

    def _is_over(self, capture: Capture) -> bool:
        now = self.buffer.end
        if self._own.speaks(now - 2, now - 1) and not self._over_own_voice():
            # It has just fallen silent. Its own words must not be joined to her answer.
            if self._own.says(capture.readings[0].split(), capture.begin, now):
                self._capture, self._floor = None, now - TAIL // 2
                return False
            if not self.called and capture.pause >= TAIL:
                return True
        if self._expecting() == Expecting.DICTATION:
            return capture.is_over() or now - capture.begin > _LONGEST_DICTATION
        return capture.is_over() or now - capture.begin > (_LONGEST_TURN if self.called else _LONGEST_UNCALLED)

    def _close(self, capture: Capture) -> Iterator[Wake | HeardTurn]:
        reason, heard = self._reason, capture.finish()
        if capture.was_cut_short(heard) and self.buffer.end - capture.begin < _LONGEST_UNCALLED:
            self._open(capture.begin, reason, self._source).hold()
            return
        self.abandon()
        if reason is _Reason.MASKED_NAME and heard.text:
            heard = replace(heard, named=self.recogniser.is_request(heard.text))
        command = heard.specific and heard.sure
        spans = tuple((capture.frame_at(word.start), capture.frame_at(word.end)) for word in heard.words)
        begin, end = (spans[0][0], spans[-1][1]) if spans else (capture.begin, self._floor)
        if spans and self._own.says([word.text for word in heard.words], spans[0][1], end + 1):
            return
        over_own_voice = self._own.speaks(end - 1, end)
        match reason:
            case _Reason.FAINT_NAME | _Reason.MASKED_NAME if not heard.named:
                return
            case _Reason.NAME_IN_TALK if not (heard.named and heard.text and command):
                return
            case _Reason.OPEN if not heard.words or (
                over_own_voice and not (command or heard.named or self.recogniser.is_urgent(heard.text))
            ):
                return
            case _Reason.CALLED if self._summoned and not heard.words:
                return  # a cough; she is still to speak
        addressed, masked = heard.named or reason is _Reason.CALLED, self._source is not self.buffer
        doubtful = False
        if addressed:
            speaker = Speaker.UNKNOWN
        elif self.recogniser.is_urgent(heard.text):
            speaker = self._room.caller(self._source, begin, begin, end)
            if speaker is Speaker.UNKNOWN and not masked and self._room.may_be_television(begin):
                doubtful = self.recogniser.call_probability(capture.samples) < _DOUBTFUL_CALL
        elif (speaker := self._room.speaker(self._source, begin, end)) is Speaker.TELEVISION:
            return
        # Her own voice counts over other talk, unless that talk may be mixed into these very words.
        other_talk = self._room.other_talk(begin) and not (
            speaker is Speaker.HER and (masked or not self._foreground.on)
        )
        if masked and spans and not self._foreground.anchored and (addressed or speaker is Speaker.HER):
            self._foreground.anchor(begin, end, again_from=self.buffer.end)
        heard = capture.reconsider(heard)
        self.last_turn, self.last_words = (capture.begin, self._floor), spans
        if heard.named and (reason is not _Reason.CALLED or self._summoned):
            yield Wake.NAME
        self._summoned = not heard.text
        if not heard.text:
            self._floor = max(end, self._floor - ONSET - LEAD_IN)  # her request may just have begun
            self.answered()
            yield Wake.NAME_ALONE
            return
        if addressed:
            wanted = max(self.endpoint_timeout * 0.99, capture.longest_pause / frames(1) * 1.3)
            self.endpoint_timeout = min(max(wanted, SHORTEST_ENDPOINT_TIMEOUT), LONGEST_ENDPOINT_TIMEOUT)
        # What is left of its own voice could pass for a bare "yes", so it counts as other talk.
        other_talk |= over_own_voice
        utterance = Utterance(heard.text, addressed, heard.sure, heard.alternatives, other_talk, doubtful, speaker)
        yield HeardTurn(utterance, heard, None if self._own.sounds(begin, end) else capture.samples)

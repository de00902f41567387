"""Decides what a turn of hers is: words of danger, an answer, a request, or nothing."""

from dataclasses import replace
from functools import partial

from assistant.care.concerns import SHORTEST_SENTENCE, note_talk, raise_concern
from assistant.core.events.conversation import Heard, Judged, Refused, Understood
from assistant.core.phrasebook import Phrasebook
from assistant.core.turn import Expecting, Speaker, Utterance
from assistant.dialogue.compound import requests_in
from assistant.dialogue.conversation import ANSWER_WINDOW, Conversation, Priority, Question
from assistant.dialogue.grammar import intent_infos
from assistant.dialogue.repair import Repair, other_numbers
from assistant.dialogue.repair import phrase as repair_phrase
from assistant.dialogue.skill import Skill
from assistant.dialogue.triage import Risk, Urgency, triage
from assistant.dialogue.understanding import BARE_ANSWERS, Understanding, is_too_long, is_urgent, prepared
from assistant.nlu.meaning import Handler, Meaning, Turn
from assistant.nlu.text.spoken import to_spoken
from assistant.nlu.text.tidy import says_dont
from assistant.nlu.text.written import to_written
from assistant.store.concerns import open_concern
from assistant.store.conversation import TurnOutcome, count_turn
from assistant.store.help import call_in_progress, open_call

# They could be about anything.
FRESH_ONLY = (*BARE_ANSWERS, "when", "length", "other_words", "about_dose", "stop", "undo")
MOST_ALTERNATIVES = 4
phrase = Phrasebook(__file__)


class Router:
    def __init__(self, talk: Conversation, skills: list[Skill], understanding: Understanding) -> None:
        self.understanding = understanding
        self._talk = talk
        self._skills = {type(skill): skill for skill in skills}
        self._repair = Repair(talk)
        self._acknowledged = ""  # the id of the latest utterance that was
        self._queued: list[Turn] = []  # the later requests of one sentence

    def hear(self, utterance: Utterance) -> None:
        request = self.understanding.match(utterance.text)
        alternatives = tuple(map(self.understanding.match, utterance.alternatives[:MOST_ALTERNATIVES]))
        turn = Turn(utterance, request, alternatives=alternatives)
        if risk := triage(turn, self.understanding, self._talk.question, self._talk.listening):
            self._as_danger(turn, risk)
        elif not utterance.overheard:
            self._route(turn)
        else:
            self._as_news(turn)
        if not risk and not utterance.addressed and len(turn.text.split()) >= SHORTEST_SENTENCE:
            note_talk(self._talk.home)

    def _route(self, turn: Turn) -> None:
        utterance, request = turn.utterance, turn.meaning
        if not utterance.addressed and not self._talk.listening:
            if "over_speech" in _traits(request) and self._is_certain(turn):
                self._request(turn)
            else:
                self._as_news(turn)
        elif is_too_long(utterance.text):
            if utterance.addressed:
                self._talk.emit(Refused(None, {}))
                self._talk.say(phrase("too_long"))
        elif not request.text:
            if utterance.addressed and utterance.text.strip():
                unheard = self._talk.last_lines
                self._talk.say(phrase("go_on"))
                self._talk.last_lines = unheard
        elif not self._as_answer(turn) and not self._as_news(turn):
            self._as_request(turn)

    def press(self, name: str, question: Question | None) -> None:
        """The Yes or No button."""
        if question and name in question.answers:
            self._repair.understood()
            self._talk.close(question)
            question.answers[name](Turn(Utterance(name), Meaning(name, text=name), button=True))
        elif question and name == "no" and not question.stays:
            self._talk.drop(question)
        else:
            self._stray(name)

    def press_help(self) -> None:
        self._act(Turn(Utterance(""), Meaning("help"), button=True))

    def _as_danger(self, turn: Turn, risk: Risk) -> None:
        talk, concern = self._talk, open_concern(self._talk.store)
        # A bare call straight after the question is its answer, whoever seemed to make it.
        answers = concern is not None and self.understanding.is_listed_call(risk.words)
        if turn.utterance.speaker is Speaker.TELEVISION and not answers:
            if not call_in_progress(talk.store):
                raise_concern(talk.home, risk.danger, risk.words, talk.now, television=True)
            return
        hers = turn.utterance.addressed or (answers and not turn.utterance.other_talk)
        said_again = concern and concern.danger.grave and risk.danger.grave and hers
        if risk.urgency is Urgency.COUNTDOWN or (risk.danger.grave and call_in_progress(talk.store)) or said_again:
            call = turn.meaning if is_urgent(turn.meaning) else Meaning("help", text=risk.words, guessed=True)
            self._request(replace(turn, meaning=call, danger=risk.danger if risk.danger_known else None))
            return
        if open_call(talk.store):  # someone is being fetched already
            self._route(turn)
            return
        overheard = not turn.utterance.addressed and not talk.listening
        self._acknowledge(turn)
        self._queued.clear()
        if not concern and risk.may_be_a_request:
            talk.interrupt(partial(self._route, turn))
        elif not concern:
            talk.move_on()
        raise_concern(talk.home, risk.danger, risk.words, talk.now, overheard)
        if concern and (still := open_concern(talk.store)) and still.asks:
            self._as_unplaced(turn)

    def _as_news(self, turn: Turn) -> bool:
        """During a call for help, whatever is no answer and no plain request is for those who were alerted."""
        talk, question = self._talk, self._talk.question
        asked_for = talk.listening and question and Priority.CONVERSATION <= question.priority < Priority.HELP
        if not turn.text or asked_for or (turn.meaning.intent and turn.meaning.sure) or not open_call(talk.store):
            return False
        if turn.utterance.addressed or not turn.utterance.other_talk:
            self._acknowledge(turn)
        return self._as_unplaced(turn)

    def _as_answer(self, turn: Turn) -> bool:
        for question in reversed(self._talk.questions):
            if question.fresh or turn.utterance.addressed:
                names = [name for name in question.answers if question.fresh or name not in FRESH_ONLY]
                answer = self.understanding.answer(turn.utterance.text, names)
                if answer and answer.weight >= turn.meaning.weight:
                    self._answer(question, replace(turn, meaning=answer), names)
                    return True
        latest, meaning = self._talk.question, turn.meaning
        interrupts = "interrupts" in _traits(meaning) and not meaning.guessed
        if not latest or not latest.verbatim or interrupts or meaning.intent in latest.answers:
            return False
        return self._as_free_answer(turn, latest)

    def _as_free_answer(self, turn: Turn, question: Question) -> bool:
        if not question.free or not (turn.utterance.addressed or question.verbatim):
            return False
        self._acknowledge(turn)
        self._talk.close(question)
        self._talk.latest_utterance = turn.utterance.id
        if question.free(replace(turn, meaning=Meaning(None, text=prepared(turn.utterance.text)))):
            self._count(turn)
            return True
        self._talk.reopen(question)
        return False

    def _answer(self, question: Question, turn: Turn, names: list[str]) -> None:
        wordings = turn.utterance.alternatives[:MOST_ALTERNATIVES]
        alternatives = [
            self.understanding.answer(w, names) or alternative
            for w, alternative in zip(wordings, turn.alternatives, strict=True)
        ]
        turn, act = replace(turn, alternatives=tuple(alternatives)), question.answers[turn.meaning.intent or ""]
        self._acknowledge(turn)
        self._talk.close(question)
        if turn.meaning.intent not in ("when", "length") or not self._doubted(turn, act, question):
            self._count(turn)
            act(turn)

    def _as_request(self, turn: Turn) -> None:
        talk, utterance = self._talk, turn.utterance
        if not talk.question and self._as_amendment(turn):
            return
        if not turn.meaning.intent and (bare := self.understanding.answer(utterance.text, BARE_ANSWERS)):
            if utterance.addressed:
                self._acknowledge(turn)
                self._stray(bare.intent or "")
            return
        turn, *later = self._split(turn)
        invited = talk.expecting is Expecting.REQUEST and not utterance.other_talk
        if (utterance.addressed or invited) and not later:
            matched, turn = turn, replace(turn, meaning=self.understanding.guess(utterance.text, self._is_borne_out))
            free = turn.meaning.tagged and not matched.meaning.intent
            if free and talk.question and self._as_free_answer(matched, talk.question):
                return
        if utterance.addressed and not turn.meaning.sure and not is_urgent(turn.meaning):
            self._in_doubt(turn)
        elif utterance.addressed or self._is_certain(turn) or (invited and turn.meaning.sure):
            self._request(turn)
            self._queue(later)

    def _is_borne_out(self, meaning: Meaning) -> bool:
        skill = self._skills.get(intent_infos()[meaning.intent or ""].skill)
        return skill is None or skill.bears_out(meaning)

    def _split(self, turn: Turn) -> list[Turn]:
        parts = requests_in(turn.meaning, self.understanding)
        if len(parts) == 1:
            return [turn]
        alternatives = [requests_in(alternative, self.understanding) for alternative in turn.alternatives]
        return [
            replace(
                turn,
                meaning=part,
                alternatives=tuple(alternative[at] for alternative in alternatives if len(alternative) == len(parts)),
            )
            for at, part in enumerate(parts)
        ]

    def _queue(self, turns: list[Turn]) -> None:
        """Each request waits until she has answered any question about the one before."""
        self._queued += turns
        while self._queued and (not self._talk.question or is_urgent(self._queued[0].meaning)):
            self._request(self._queued.pop(0))
        if self._queued:
            self._talk.when_free(Priority.CONVERSATION, self._next_queued)

    def _next_queued(self) -> None:
        if self._queued:
            self._request(self._queued.pop(0))
            self._queue([])

    def _in_doubt(self, turn: Turn) -> None:
        """No meaning, or a weak one. While a question is open, the words are more likely meant for that."""
        talk = self._talk
        self._acknowledge(turn)
        if talk.question and self._as_free_answer(turn, talk.question):
            return
        if self._as_unplaced(turn):
            self._count(turn)
        elif turn.meaning.intent and not self._repair.awaits_answer:
            self._request(turn)
        elif says_dont(turn.text) and not self._repair.awaits_answer:
            talk.emit(Refused(None, {}))
            talk.move_on()
            talk.say(phrase("how_to_undo" if talk.undo else "wont"))
        else:
            self._repair.not_understood(turn)

    def _as_unplaced(self, turn: Turn) -> bool:
        return any(skill.unplaced(turn) for skill in self._skills.values())

    def _as_amendment(self, turn: Turn) -> bool:
        """Such as "no, make it five", just after a read-back."""
        heard, undo = turn.utterance, self._talk.undo
        if not undo or not heard.sure or (heard.other_talk and not heard.addressed):
            return False
        amendment = self.understanding.answer(heard.text, undo.amendments)
        if not amendment or amendment.weight < turn.meaning.weight:
            return False
        if heard.addressed or not amendment.open_ended:
            self._acknowledge(turn)
        if taken := undo.amendments[amendment.intent or ""](replace(turn, meaning=amendment)):
            self._acknowledge(turn)  # free words without its name prove to be hers only now
            self._count(turn)
        return taken

    def _is_certain(self, turn: Turn) -> bool:
        """Enough to act on without the wake word."""
        quiet_room = not turn.utterance.other_talk or "over_speech" in _traits(turn.meaning)
        return turn.meaning.sure and not turn.meaning.guessed and turn.utterance.sure and quiet_room

    def _request(self, turn: Turn) -> None:
        self._acknowledge(turn)
        info = intent_infos()[turn.meaning.intent or ""]
        if not turn.meaning.sure:
            self._talk.emit(Understood(turn.meaning.intent or "", turn.slots))
            self._talk.move_on()
            self._talk.say(repair_phrase("i_heard", words=self._repair.quote(turn.text)))
            self._repair.check(turn, info.did_you_mean, partial(self._act, announce=False), [], None)
        elif info.urgent or "checks_itself" in info.traits or not self._doubted(turn, self._act, None):
            self._count(turn)
            self._act(turn)

    def _doubted(self, turn: Turn, act: Handler, question: Question | None) -> bool:
        alternatives = other_numbers(turn.meaning, list(turn.alternatives))
        if turn.utterance.sure and not alternatives:
            return False
        by_number = alternatives and turn.utterance.sure
        words = self._repair.numbers(turn.meaning) if by_number else self._repair.quote(turn.text)
        self._repair.check(turn, repair_phrase("did_you_say", words=words), act, alternatives, question)
        return True

    def _act(self, turn: Turn, announce: bool = True) -> None:
        talk, intent = self._talk, turn.meaning.intent or ""
        info, question = intent_infos()[intent], talk.question
        if announce:
            talk.emit(Understood(intent, turn.slots))
        if info.urgent:
            self._queued.clear()
        if question and intent in question.answers:
            talk.close(question)
            question.answers[intent](turn)
            return
        if "aside" not in info.traits:
            talk.stop_listening()
            talk.move_on()
            talk.undo = talk.undo if intent in ("undo", "stop") else None
        if skill := self._skills.get(info.skill):
            getattr(skill, f"on_{intent}")(turn)
        else:
            talk.say(phrase("cannot_save"))
        if "aside" in info.traits and question and question is talk.question:
            talk.listen(question.window)

    def _stray(self, name: str) -> None:
        """A yes or no that answers nothing does nothing."""
        talk = self._talk
        left_open = [q for q in talk.questions if q.text and "yes" in q.answers and q.priority < Priority.HELP]
        if talk.question and talk.question.text and talk.question.answers:
            if name == "no" and not talk.question.stays:
                talk.drop(talk.question)
            else:
                talk.ask(talk.question)
        elif name == "yes" and left_open:  # she must not think that her yes has sent or recorded something
            talk.ask(left_open[-1])
        elif name == "greeting":
            talk.say(phrase("hello"))
            talk.listen(ANSWER_WINDOW, awake=True)
        elif name == "no" and talk.undo:
            talk.say(phrase("how_to_undo"))
            talk.listen(ANSWER_WINDOW)
        else:
            talk.stop_listening()
            talk.say(phrase("not_asking" if name == "yes" and not talk.undo else "all_right"))

    def _acknowledge(self, turn: Turn) -> None:
        """The words were meant for it."""
        if turn.utterance.id == self._acknowledged:
            return
        self._acknowledged, text = turn.utterance.id, turn.utterance.text
        self._talk.emit(Heard(to_written(text, self._talk.names) if text == to_spoken(text) else text))
        for skill in self._skills.values():
            skill.heard_from_her(turn)

    def _count(self, turn: Turn) -> None:
        self._repair.understood()
        count_turn(self._talk.store, TurnOutcome.UNDERSTOOD, self._talk.local)
        if turn.utterance.sure and not turn.meaning.guessed:
            self._talk.emit(Judged(turn.utterance.id, Judged.Verdict.ACCEPTED))
        self._talk.latest_utterance = turn.utterance.id


def _traits(meaning: Meaning) -> frozenset[str]:
    return intent_infos()[meaning.intent].traits if meaning.intent else frozenset()

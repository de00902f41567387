"""What the medicine skills share: how they speak of a dose, and how they ask."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from assistant.care.alerts import caregiver
from assistant.care.away import absence
from assistant.care.home import Home
from assistant.dialogue.conversation import ANSWER_WINDOW, Conversation, Priority, Question
from assistant.dialogue.meaning import Handler, Turn
from assistant.events.conversation import Card
from assistant.household import Medicine
from assistant.text import wording
from assistant.text.phrasebook import Phrasebook

phrase = Phrasebook(__file__)
PER_WORD = timedelta(seconds=0.5)  # an answer must begin within the window, and reaches us when it has ended
TO_END = timedelta(seconds=1)


class DoseVoice:
    def __init__(self, talk: Conversation) -> None:
        self.talk = talk
        self.question: Question | None = None
        self._asked_for_name = False

    @property
    def home(self) -> Home:
        return Home(self.talk.store, self.talk.household, self.talk.emit)

    @property
    def on_hold(self) -> bool:
        return absence(self.talk.store, self.talk.now).plan_on_hold

    def say(self, key: str, /, **values: object) -> None:
        self.talk.say(self.text(key, **values), vital=True)

    def text(self, key: str, /, **values: object) -> str:
        contact = caregiver(self.talk.household)
        helper = phrase("helper", name=contact.name) if contact else phrase("pharmacist")
        return wording.capitalised(phrase(key, helper=helper, **values))

    def what(self, medicines: Sequence[Medicine], box: bool = False) -> str:
        """ "your ramipril", or the organiser's pills. While the plan is on hold, nothing is named."""
        if self.on_hold:
            return phrase("that_medicine")
        if box:
            return phrase("box")
        return phrase("your", names=wording.listed(list(dict.fromkeys(medicine.name for medicine in medicines))))

    def when(self, at: datetime) -> str:
        local = self.home.local(at)
        if local.date() == self.talk.local.date():
            return phrase("at", time=wording.clock_in_day(local))
        return wording.moment(local, self.talk.local)

    def missed_advice(self, medicines: Sequence[Medicine]) -> None:
        """Never to make up a dose: only the caregiver's note, or whom to ask."""
        notes = list(dict.fromkeys(medicine.note for medicine in medicines if medicine.note))
        for note in notes:
            self.say("note", note=note)
        if not all(medicine.note for medicine in medicines):
            self.say("ask_pharmacist")

    def ask(self, text: str, answers: dict[str, Handler], card: Card | None = None, stays: bool = False) -> Question:
        self.close()
        self._asked_for_name = False
        self.question = Question(
            text,
            {name: self._guarded(handler) for name, handler in answers.items()},
            priority=Priority.MEDICINE,
            card=card or Card(Card.Kind.MEDICINE, phrase("title"), text),
            stays=stays,
        )
        if stays:
            self.question.lasts = None
        return self.talk.ask(self.question)

    def close(self) -> None:
        self.talk.close(self.question)

    def is_hers(self, turn: Turn) -> bool:
        """After the wake word or a button; or soon after a question, in a room where nobody else is talking."""
        if turn.utterance.addressed:
            return True
        grace = TO_END + PER_WORD * len(turn.text.split())
        soon = self.question is not None and self.talk.now <= self.question.asked_at + ANSWER_WINDOW + grace
        return soon and not turn.utterance.other_talk

    def _guarded(self, handler: Handler) -> Handler:
        def handle(turn: Turn) -> None:
            assert self.question
            opposed = {turn.meaning.intent in _AGREEING} != {
                r.intent in _AGREEING for r in (turn.meaning, *turn.rivals) if r.intent
            }
            if not self.is_hers(turn):
                self._keep_open(
                    "" if self._asked_for_name else self.text("need_name", name=self.talk.household.assistant.name)
                )
                self._asked_for_name = True
                self.talk.stop_listening()
            elif turn.meaning.intent in _AGREEING and (opposed or not turn.utterance.sure):
                self._keep_open(self.text("say_again"))
            else:
                handler(turn)

        return handle

    def _keep_open(self, text: str) -> None:
        assert self.question
        asked, self.question.text = self.question.text, text
        self.talk.ask(self.question)
        self.question.text = asked


_AGREEING = ("yes", "took_it", "took_another", "dose_taken")

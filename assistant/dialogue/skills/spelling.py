"""Spells a word. The recogniser writes American English and cannot hear which of two like words she means."""

import re
from dataclasses import replace

from assistant.core.household import Household
from assistant.core.phrasebook import fits
from assistant.core.turn import Expecting
from assistant.dialogue.conversation import Question
from assistant.dialogue.skill import Skill
from assistant.nlu.meaning import Meaning, Turn
from assistant.nlu.text import wording
from assistant.nlu.text.spoken import to_spoken
from assistant.nlu.text.tidy import without_courtesy

MOST_WORDS = 3
LONGEST = 45  # letters


class Spelling(Skill):
    needs_disk = False

    @classmethod
    def refine(cls, meaning: Meaning, household: Household) -> Meaning | None:
        words = without_courtesy(meaning.slots.get("to_spell", ""), to_spoken(household.assistant.name))
        words = re.sub(cls.data()["beside_the_word"], "", words)
        if len(words.split()) > MOST_WORDS or len(words) > LONGEST or fits(cls.data()["not_spelling"], meaning.text):
            return None
        if words == cls.data()["her_name"]:
            words = to_spoken(household.person.name)
        if not words or words in cls.data()["no_word"]:
            return replace(meaning, slots={})
        return replace(meaning, slots={"to_spell": words})

    @classmethod
    def lacks_details(cls, meaning: Meaning) -> bool:
        return not meaning.slots

    def on_spell(self, turn: Turn) -> None:
        if "to_spell" in turn.slots:
            self._spell(turn.slots["to_spell"])
        else:
            self.talk.ask(Question(self.phrase("which"), free=self._named, expecting=Expecting.DICTATION))

    def _named(self, turn: Turn) -> bool:
        if fitting := len(turn.text.split()) <= MOST_WORDS and len(turn.text) <= LONGEST:
            self._spell(turn.text)
        return fitting

    def _spell(self, words: str) -> None:
        for word in map(self._in_her_country, words.split()):
            self.say("spelt", word=wording.capitalised(word), letters=self._letters(word))
        groups = (group.split("/") for group in self.data()["alike"].split())
        for other in (other for group in groups if words in group for other in group):
            if other != words:
                self.say("alike", letters=self._letters(other))

    def _in_her_country(self, word: str) -> str:
        if self.talk.country == "US":
            return word
        for american, british in self.data()["british"].items():
            if word.startswith(american) and (ending := word.removeprefix(american)) in self.data()["endings"]:
                return str(british + ending)
        return word

    def _letters(self, word: str) -> str:
        return ", ".join(self.phrase("apostrophe") if letter == "'" else letter.upper() for letter in word)

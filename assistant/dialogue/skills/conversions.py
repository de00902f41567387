"""Weights, measures and temperatures. It says which pint it means, and never converts medicine."""

from dataclasses import replace
from fractions import Fraction
from functools import cache
from math import floor, log10
from typing import TYPE_CHECKING

from assistant.core.household import Household
from assistant.core.phrasebook import fits
from assistant.dialogue.skill import Skill
from assistant.dialogue.skills.dosage import mentions_medicine
from assistant.nlu.meaning import Meaning, Turn
from assistant.nlu.text import wording
from assistant.nlu.text.amounts import digits
from assistant.nlu.text.measures import Conversion, Unit, read_conversion
from assistant.nlu.text.spoken import to_spoken

if TYPE_CHECKING:
    from pint import UnitRegistry

SCALES = ("Celsius", "Fahrenheit")
GAS = "gas mark"


@cache
def _registry() -> "UnitRegistry[float]":
    from pint import UnitRegistry  # only now, for it is slow to load and few turns need it

    registry: UnitRegistry[float] = UnitRegistry()
    for definition in Conversions.data()["definitions"]:
        registry.define(definition)
    return registry


class Conversions(Skill):
    needs_disk = False

    @classmethod
    def refine(cls, meaning: Meaning, household: Household) -> Meaning | None:
        text = " ".join(word for word in meaning.text.split() if word != to_spoken(household.assistant.name))
        asked = read_conversion(text)
        if asked and not asked.into and asked.given[0][1].name not in cls.data()["counterparts"]:
            return None
        if asked and (mentions_medicine(text, household) or not fits(cls.data()["groceries"], asked.substance)):
            return replace(meaning, slots={"dose": "yes"})
        return replace(meaning, slots={"conversion": text}, sure=True) if asked else None

    def on_convert(self, turn: Turn) -> None:
        if not (asked := read_conversion(turn.slots.get("conversion", ""))):
            self.say("no_doses")
            return
        given, into = self._settled(asked)
        if given[0][1].name == "degree":
            self.say("which_scale")
        elif GAS in (given[0][1].name, into.name):
            self._oven(*given[0], into)
        else:
            self._convert(given, into)

    def _settled(self, asked: Conversion) -> tuple[list[tuple[Fraction, Unit]], Unit]:
        """With what she left unsaid: the other unit, the scale, whose pint, and that an ounce of milk is fluid."""
        data, first = self.data(), asked.given[0][1]
        into = asked.into or Unit(data["counterparts"][first.name])
        if first.name == "degree" and into.name in SCALES:
            first = Unit(data["counterparts"][into.name])
        elif first.name == "degree" and into.name == GAS:
            first = Unit(SCALES[asked.given[0][0] > max(int(oven[0]) for oven in data["gas_marks"].values()) + 10])
        elif into.name == "degree" and first.name in (*SCALES, GAS):
            into = Unit(data["counterparts"][first.name])
        pair = (first, into)
        american = any(unit.name == "cup" for unit in pair) or self.talk.country == "US"
        usual = next((unit.system for unit in pair if unit.system), "US" if american else "UK")
        liquid = any(unit.name in data["volumes"] for unit in pair)

        def settled(unit: Unit) -> Unit:
            return Unit("fluid ounce" if liquid and unit.name == "ounce" else unit.name, unit.system or usual)

        return [(asked.given[0][0], settled(first)), *asked.given[1:]], settled(into)

    def _convert(self, given: list[tuple[Fraction, Unit]], into: Unit) -> None:
        registry, target = _registry(), self._in_pint(into)
        quantities = [registry.Quantity(float(amount), self._in_pint(unit)) for amount, unit in given]
        if not all(quantity.is_compatible_with(target) for quantity in quantities):
            self.say("unlike", one=self._name(given[0][1]), other=self._name(into))
            return
        value = sum(quantity.m_as(target) for quantity in quantities)
        shown = round(Fraction(value), 1 if into.name in SCALES else max(0, 2 - floor(log10(abs(value) or 1))))
        if is_exact := abs(value - round(value, 2)) < 1e-9 * abs(value) + 1e-12:
            shown = round(Fraction(value), 2)
        result = self._measure(shown, into)
        if (smaller := self.data()["smaller"].get(into.name)) and value > 1 and shown % 1:
            per = round(registry.Quantity(1, target).m_as(smaller))
            whole, rest = divmod(round(value * per), per)
            parts = [self._measure(Fraction(whole), into), *[self._measure(Fraction(rest), Unit(smaller))] * bool(rest)]
            result = self.phrase("or_about", result=result, parts=" ".join(parts))
        asked = wording.capitalised(" ".join(self._measure(*part) for part in given))
        self.say("exactly" if is_exact else "about", given=asked, result=result)

    def _oven(self, amount: Fraction, unit: Unit, into: Unit) -> None:
        """Gas marks are a cook's table, and no formula."""
        ovens: dict[str, list[str]] = self.data()["gas_marks"]
        mark = digits(amount) if unit.name == GAS and into.name in SCALES else ""
        if unit.name in SCALES:
            off = {mark: abs(int(oven[SCALES.index(unit.name)]) - amount) for mark, oven in ovens.items()}
            mark = min(off, key=off.__getitem__) if min(off.values()) <= 15 else ""
        if mark not in ovens:
            self.say("no_gas_mark")
        elif unit.name == GAS:
            self.say("gas_mark", mark=mark, celsius=ovens[mark][0], fahrenheit=ovens[mark][1])
        else:
            self.say("about", given=self._measure(amount, unit), result=f"{GAS} {mark}")

    def _in_pint(self, unit: Unit) -> str:
        name = self.data()["in_pint"].get(unit.name, unit.name)
        return name if isinstance(name, str) else str(name[unit.system])

    def _name(self, unit: Unit, one: bool = False) -> str:
        name = unit.name if one and unit.name not in SCALES else self.data()["plurals"].get(unit.name, f"{unit.name}s")
        return f"{unit.system} {name}" if unit.name in self.data()["differ_by_country"] else name

    def _measure(self, amount: Fraction, unit: Unit) -> str:
        return f"{digits(amount, 8)} {self._name(unit, one=amount == 1)}"

"""The days that have a name, and their dates."""

from datetime import date, timedelta

from dateutil.easter import easter
from dateutil.relativedelta import MO, SU, TH, relativedelta

_FIXED = {
    "new year's day": (1, 1), "burns night": (1, 25), "valentine's day": (2, 14), "saint valentine's day": (2, 14),
    "saint david's day": (3, 1), "saint patrick's day": (3, 17), "april fool's day": (4, 1),
    "saint george's day": (4, 23), "may day": (5, 1), "halloween": (10, 31), "hallowe'en": (10, 31),
    "bonfire night": (11, 5), "guy fawkes night": (11, 5), "armistice day": (11, 11), "remembrance day": (11, 11),
    "saint andrew's day": (11, 30), "christmas eve": (12, 24), "christmas day": (12, 25), "christmas": (12, 25),
    "xmas": (12, 25), "boxing day": (12, 26), "new year's eve": (12, 31), "hogmanay": (12, 31),
}  # fmt: skip
_FROM_EASTER = {
    "shrove tuesday": -47, "pancake day": -47, "ash wednesday": -46, "mothering sunday": -21, "palm sunday": -7,
    "maundy thursday": -3, "good friday": -2, "easter saturday": -1, "easter": 0, "easter day": 0, "easter sunday": 0,
    "easter monday": 1, "ascension day": 39, "whit sunday": 49, "pentecost": 49,
}  # fmt: skip
_BRITISH_ISLES, _NORTH_AMERICA, _AUSTRALASIA = ("GB", "IE", "IM", "JE", "GG"), ("US", "CA"), ("AU", "NZ")
# The date differs from country to country: those in which it is known, and how it follows from 1 January.
_BY_COUNTRY: dict[str, list[tuple[tuple[str, ...], relativedelta]]] = {
    "mother's day": [(_NORTH_AMERICA + _AUSTRALASIA, relativedelta(month=5, weekday=SU(2)))],
    "father's day": [
        (_BRITISH_ISLES + _NORTH_AMERICA, relativedelta(month=6, weekday=SU(3))),
        (_AUSTRALASIA, relativedelta(month=9, weekday=SU(1))),
    ],
    "thanksgiving": [
        (("CA",), relativedelta(month=10, weekday=MO(2))),
        (("US",), relativedelta(month=11, weekday=TH(4))),
    ],
    "remembrance sunday": [(_BRITISH_ISLES, relativedelta(month=11, weekday=SU(2)))],
    "memorial day": [(("US",), relativedelta(month=5, day=31, weekday=MO(-1)))],
    "labor day": [(_NORTH_AMERICA, relativedelta(month=9, weekday=MO(1)))],
    "independence day": [(("US",), relativedelta(month=7, day=4))],
}
# Each name by its spellings: apostrophes are not heard, and seldom typed.
HOLIDAYS = {
    spelling: name for name in (*_FIXED, *_FROM_EASTER, *_BY_COUNTRY) for spelling in (name, name.replace("'", ""))
} | {"thanksgiving day": "thanksgiving", "labour day": "labor day"}


def fixed_date(name: str) -> tuple[int, int] | None:
    """The month and the day, if they are the same each year."""
    return _FIXED.get(name)


def movable_date(name: str, year: int, country: str) -> date | None:
    """None if it depends on the country, and is not known for this one."""
    if name == "mother's day" and country in _BRITISH_ISLES:
        name = "mothering sunday"
    if name in _FROM_EASTER:
        return easter(year) + timedelta(days=_FROM_EASTER[name])
    return next((date(year, 1, 1) + rule for countries, rule in _BY_COUNTRY[name] if country in countries), None)

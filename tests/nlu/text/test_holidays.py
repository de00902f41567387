from datetime import date

import pytest

from assistant.nlu.text.holidays import movable_date


@pytest.mark.parametrize(
    ("name", "country", "day"),
    [
        ("easter", "", date(2027, 3, 28)),
        ("pancake day", "GB", date(2027, 2, 9)),
        ("mother's day", "GB", date(2027, 3, 7)),
        ("mother's day", "US", date(2027, 5, 9)),
        ("mother's day", "FR", None),
        ("father's day", "AU", date(2027, 9, 5)),
        ("thanksgiving", "US", date(2027, 11, 25)),
        ("thanksgiving", "CA", date(2027, 10, 11)),
        ("memorial day", "US", date(2027, 5, 31)),
    ],
)
def test_a_holiday_follows_her_country(name, country, day):
    assert movable_date(name, 2027, country) == day

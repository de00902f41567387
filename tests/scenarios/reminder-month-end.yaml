# The 31st of a short month is its last day.
household: {person: {name: Margaret, timezone: Europe/London}}
start: 2027-01-04 14:00
steps:
  - say: remind me on the thirty first of every month at ten to pay the rent
  - until: 2027-04-01 00:00
    expect: [{event: reminder_due, count: 3}, {event: reminder_due, due: 2027-02-28 10:00}]

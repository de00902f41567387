# 01:30 comes twice on this night, and the reminder once. A timer counts real time.
household: {person: {name: Margaret, timezone: Europe/London}}
start: 2027-10-30 23:50
steps:
  - say: remind me every day at half past one in the morning to turn over
  - say: set a timer for three hours
    expect: [{event: reminder_set, due: 2027-10-31 01:50}]
  - until: 2027-11-01 02:00
    expect: [{event: reminder_due, contains: turn over, count: 2}, {event: reminder_due, due: 2027-11-01 01:30}]

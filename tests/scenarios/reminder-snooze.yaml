# A snoozed reminder comes again, over a power cut too, and its repeats stay as they were.
household: {person: {name: Margaret, timezone: Europe/London}}
start: 2027-01-04 14:00
steps:
  - say: remind me every day at four to ring joan
  - until: 2027-01-04 16:00
  - say: snooze
  - power_cut: 2m
  - until: 2027-01-04 16:10
    expect: [{event: reminder_due, due: 2027-01-04 16:10}]
  - say: remind me again in half an hour
  - until: 2027-01-04 16:41
    expect: [{event: reminder_due, due: 2027-01-04 16:40, count: 1}]
  - say: okay
  - until: 2027-01-05 15:59
    never: [{event: reminder_due}, {event: said, contains: joan}]
  - power_cut: 3d
    expect: [{event: reminder_due, count: 1}, {event: reminder_due, due: 2027-01-07 16:00}]

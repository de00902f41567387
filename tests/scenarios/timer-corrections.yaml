# Timers are asked about, corrected, lengthened and cancelled.
household: {person: {name: Margaret, timezone: Europe/London}}
start: 2027-01-04 14:00
steps:
  - say: set a timer
  - say: five
    expect: [{event: reminder_set, due: 2027-01-04 14:05}]
  - say: no i said fifteen
    expect: [{event: reminder_cancelled}, {event: reminder_set, due: 2027-01-04 14:15}]
  - say: add five minutes to the timer
  - say: how long is left
    expect: [{event: said, contains: 20 minutes to go}]
  - say: set a timer for three minutes for the eggs
  - power_cut: 1m
  - wait: 2m
    expect: [{event: reminder_due, contains: eggs, count: 1}]
  - say: stop
  - say: cancel the timer
    expect: [{event: reminder_cancelled, due: 2027-01-04 14:20}]
  - say: don't set a timer for ten minutes
  - say: set a timer for zero minutes
  - wait: 1h
    never: [{event: reminder_set}, {event: reminder_due}]
  - say: remind me in one minute to sit down
  - say: set a timer for ten minutes
  - wait: 2m
  - say: stop the timer
    expect: [{event: reminder_cancelled, contains: timer}]

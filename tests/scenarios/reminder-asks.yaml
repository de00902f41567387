# It asks for what is missing, past or impossible, and never guesses.
household: {person: {name: Margaret, timezone: Europe/London}}
start: 2027-01-04 14:00
steps:
  - say: set a reminder
  - say: to put the bins out
  - say: tomorrow
    never: [{event: reminder_set}]
  - say: seven in the evening
    expect: [{event: reminder_set, due: 2027-01-05 19:00, text: put the bins out}]
  - say: remind me at nine this morning to ring the bank
    expect: [{event: said, contains: passed}]
    never: [{event: reminder_set}]
  - say: tomorrow
    expect: [{event: reminder_set, due: 2027-01-05 09:00}]
  - say: remind me on the thirtieth of february at ten to pay the rent
  - say: never mind
  - say: at ten
  - say: remind me to water the plants
  - say: what time is it
    expect: [{event: said, contains: "2:00"}]
    never: [{event: reminder_set}]
  - say: remind me to water the plants
  - wait: 10m
  - say: at four
    expect: [{event: said, contains: "haven't set"}]
    never: [{event: reminder_set}]
  - say: remind me in ten minutes
  - say: take the cake out
    expect: [{event: reminder_set, due: 2027-01-04 14:20, text: take the cake out}]
  - say: never mind
    expect: [{event: said, contains: cancel that}]
  - say: cancel that
    expect: [{event: reminder_cancelled}]
  - say: Remind me on 5/3 at 10 to vote
    never: [{event: reminder_set}]
  - say: the fifth of march
    expect: [{event: reminder_set, due: 2027-03-05 10:00, text: vote}]
  - say: set a reminder for tomorrow at nine for the dentist
    expect: [{event: reminder_set, due: 2027-01-05 09:00, text: the dentist}]
  - say: set a reminder to ring joan for four o'clock
    expect: [{event: reminder_set, due: 2027-01-04 16:00, text: ring joan}]

# Fillers, restarts and second thoughts, and words as a recogniser spells them.
household: {person: {name: Margaret, timezone: Europe/London}}
start: 2027-01-04 14:00
steps:
  - say: remind me at four no five to ring joan
    expect: [{event: reminder_set, due: 2027-01-04 17:00, text: ring joan, count: 1}]
  - say: er remind me to to feed the cat at six sorry half past six
    expect: [{event: reminder_set, due: 2027-01-04 18:30, text: feed the cat}]
  - say: remind me on monday no tuesday at ten a m about the optician
    expect: [{event: reminder_set, due: 2027-01-05 10:00}]
  - say: remind me at for oclock too put the dinner on
    expect: [{event: reminder_set, due: 2027-01-04 16:00, text: put the dinner on}]
  - say: no make it quarter past four
    expect: [{event: reminder_cancelled, due: 2027-01-04 16:00}, {event: reminder_set, due: 2027-01-04 16:15}]
  - say: Remind me at 7:45pm to ring Dr. Shah.
    expect: [{event: reminder_set, due: 2027-01-04 19:45, text: ring Dr. Shah}]
  - say: remind me at eight to take my morning pills
    expect: [{event: reminder_set, due: 2027-01-05 08:00}]
    never: [{event: dose}]
  - say: remind me at five to ring joan
    expect: [{event: said, contains: already}]
    never: [{event: reminder_set}]

# Where a bare hour or "tomorrow" may mean something much sooner, the read-back says how to get that.
household:
  person: {name: Margaret, timezone: Europe/London}
  contacts:
    - {name: Anna, relation: daughter, notify: ["json://localhost/anna"]}
    - {name: Tom, relation: neighbour, notify: ["json://localhost/tom"]}
start: 2027-01-04 23:30
steps:
  - say: remind me at twelve to lock up
    expect: [{event: reminder_set, due: 2027-01-05 12:00}, {event: said, contains: "no, tonight"}]
  - say: no tonight
    expect: [{event: reminder_cancelled}, {event: reminder_set, due: 2027-01-05 00:00}]
  - say: remind me at seven to get up
    never: [{event: said, contains: if you meant}]
  - until: 2027-01-05 00:20
  - say: remind me tomorrow at nine to ring joan
    expect: [{event: reminder_set, due: 2027-01-06 09:00}, {event: said, contains: already tuesday}]
  - say: no today
    expect: [{event: reminder_set, due: 2027-01-05 09:00}]

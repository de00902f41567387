# One sentence may hold several reminders, each with its own time.
household:
  person: {name: Margaret, timezone: Europe/London}
  contacts:
    - {name: Anna, relation: daughter, notify: ["json://localhost/anna"]}
    - {name: Tom, relation: neighbour, notify: ["json://localhost/tom"]}
start: 2027-01-04 10:00
steps:
  - say: remind me tomorrow at nine to feed the cat and at five to ring joan
    expect:
      - {event: reminder_set, due: 2027-01-05 09:00, text: feed the cat}
      - {event: reminder_set, due: 2027-01-05 17:00, text: ring joan}
  - say: remind me on wednesday at four and on friday at five to see the nurse
    expect: [{event: reminder_set, due: 2027-01-06 16:00}, {event: reminder_set, due: 2027-01-08 17:00}]
  - say: remind me at eleven to ring mary and book a table at seven
    expect: [{event: reminder_set, count: 1}, {event: reminder_set, due: 2027-01-04 11:00, contains: table}]
  - say: remind me at three about the vicar on tuesday no wednesday
    expect: [{event: reminder_set, count: 1}, {event: reminder_set, due: 2027-01-06 15:00}]

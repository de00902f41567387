# She names a reminder by its subject or its place in the list, without the word "reminder".
household:
  person: {name: Margaret, timezone: Europe/London}
  contacts:
    - {name: Anna, relation: daughter, notify: ["json://localhost/anna"]}
    - {name: Tom, relation: neighbour, notify: ["json://localhost/tom"]}
start: 2027-01-04 10:00
steps:
  - say: remind me every day at nine to feed the cat
  - say: remind me on friday at ten about the dentist
  - say: am i busy today
    expect: [{event: said, contains: no reminders then}]
  - say: what time is my appointment
    expect: [{event: said, contains: dentist}]
    never: [{event: said, contains: cat}]
  - say: move the dentist to eleven
    expect: [{event: reminder_set, due: 2027-01-08 11:00}]
  - say: cancel the milk
    expect: [{event: refused}]
  - say: what's my schedule
  - say: delete the second one
  - say: yes
    expect: [{event: reminder_cancelled, count: 1}, {event: reminder_cancelled, contains: dentist}]
  - say: cancel wednesday's reminder
  - say: yes
  - say: move the cat one to eleven
  - until: 2027-01-07 11:01
    expect: [{event: reminder_due, count: 2}, {event: reminder_due, due: 2027-01-05 11:00}, {event: reminder_due, due: 2027-01-07 11:00}]
  - say: i've fed the cat
  - wait: 1h
    never: [{event: said, contains: again}]

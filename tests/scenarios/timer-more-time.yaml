# More time goes to the timer that is running or has just finished, and makes no second one.
household:
  person: {name: Margaret, timezone: Europe/London}
  contacts:
    - {name: Anna, relation: daughter, notify: ["json://localhost/anna"]}
    - {name: Tom, relation: neighbour, notify: ["json://localhost/tom"]}
start: 2027-01-04 10:00
steps:
  - say: set a timer for five minutes
  - say: add five minutes
    expect: [{event: reminder_set, due: 2027-01-04 10:10}]
  - say: cancel that
  - wait: 5m
    expect: [{event: reminder_due, count: 1}]
  - say: another five minutes
  - wait: 4m
    never: [{event: said, contains: finished}]
  - wait: 1m
  - say: cancel the reminder
  - wait: 20m
    expect: [{event: said, contains: finished, count: 1}]
  - say: what time is it
  - say: um
  - say: eh
    expect: [{event: said, contains: "10:30", count: 2}]

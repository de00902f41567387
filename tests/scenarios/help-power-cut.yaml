# A call is on disk from the moment it is heard.
household:
  person: {name: Margaret, timezone: Europe/London}
  contacts:
    - {name: Anna, relation: daughter, notify: ["json://localhost/anna"]}
    - {name: Tom, relation: neighbour, notify: ["json://localhost/tom"]}
start: 2027-01-04 03:00
steps:
  - say: i can't breathe
    expect: [{event: said, contains: "999"}]
    never: [{event: alert}]
  - power_cut: 2s
    expect: [{event: alert, kind: help, to: Anna, count: 1}]
  - wait: 7m
    expect: [{event: alert, to: Tom, count: 1}, {event: alert, to: Anna, count: 1}, {event: alarm}]
    never: [{event: said, contains: has been sent}]

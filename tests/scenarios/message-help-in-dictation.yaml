# A call for help is never taken down as a message.
household:
  person: {name: Margaret, timezone: Europe/London}
  contacts:
    - {name: Anna, relation: daughter, notify: ["json://localhost/anna"]}
    - {name: Jon, relation: son, notify: ["json://localhost/jon"]}
    - {name: John, relation: neighbour, notify: ["json://localhost/john"]}
start: 2027-01-04 14:00
steps:
  - say: send a message to anna
  - say: i've fallen
  - wait: 11s
    expect: [{event: alert, kind: help}]
    never: [{event: message}]

# Names that sound alike get a question, even typed, and she may answer by relation.
household:
  person: {name: Margaret, timezone: Europe/London}
  contacts:
    - {name: Anna, relation: daughter, notify: ["json://localhost/anna"]}
    - {name: Jon, relation: son, notify: ["json://localhost/jon"]}
    - {name: John, relation: neighbour, notify: ["json://localhost/john"]}
start: 2027-01-04 14:00
steps:
  - say: Call John
    expect: [{event: said, contains: "John, your neighbour, or Jon, your son"}]
  - say: yes
  - say: john
    never: [{event: alert}]
  - say: my son
    expect: [{event: alert, kind: call_request, to: Jon, count: 1}, {event: said, contains: to ring you}]
  - say: tell jon the gate is open
  - say: the neighbour
  - say: yes
    expect: [{event: message, to: John, text: The gate is open}]
  - say: call joanna
  - say: never mind
  - say: don't call anna
  - say: anna called this morning
    never: [{event: alert}]

# A correction need not name the words that it replaces, and each of two contacts needs its own yes.
household:
  person: {name: Margaret, timezone: Europe/London}
  contacts:
    - {name: Anna, relation: daughter, notify: ["json://localhost/anna"]}
    - {name: Tom, relation: neighbour, notify: ["json://localhost/tom"]}
start: 2027-01-04 10:00
steps:
  - say: tell anna and tom i'll come i'll come on monday at four
  - say: no tuesday
  - say: not four five
  - say: yes
    expect: [{event: message, count: 1}, {event: message, to: Anna, text: "I'll come on Tuesday at five"}]
  - say: yes wait no
  - say: don't send it
  - say: tell anna i'm very very well
  - say: no not anna tom
    never: [{event: message}]
  - say: yes
    expect: [{event: message, to: Tom, text: "I'm very very well"}]
  - say: did tom get my message
    expect: [{event: said, contains: "hasn't got through to tom"}]

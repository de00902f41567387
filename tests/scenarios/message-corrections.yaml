# A draft is corrected by voice, and only a yes to its latest reading sends it.
household:
  person: {name: Margaret, timezone: Europe/London}
  contacts:
    - {name: Anna, relation: daughter, notify: ["json://localhost/anna"]}
    - {name: Jon, relation: son, notify: ["json://localhost/jon"]}
    - {name: John, relation: neighbour, notify: ["json://localhost/john"]}
start: 2027-01-04 14:00
steps:
  - say: tell anna i want to go to town on monday
  - say: change go to town to stay in
  - say: no tuesday not monday
  - say: add and bring milk
  - say: okay
  - say: no
  - say: yes
  - say: what time is it
  - say: yes
  - say: send it
    never: [{event: message}]
  - say: yes
    expect: [{event: message, to: Anna, text: I want to stay in on Tuesday and bring milk}]
  - say: yes
  - say: send a message to my son
  - say: call anna when you can
  - say: start again
  - say: i took my pills
  - power_cut: 10s
  - say: yes
    never: [{event: message}, {event: alert}, {event: dose}]
  - say: tell anna i'll be late
  - say: yes but change late to early
  - say: wait
  - say: yes
    never: [{event: message}]
  - say: send it
    expect: [{event: message, text: I'll be early}]

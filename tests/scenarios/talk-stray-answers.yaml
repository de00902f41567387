# A yes or no that answers nothing does nothing.
household:
  person: {name: Margaret, timezone: Europe/London}
  contacts:
    - {name: Anna, relation: daughter, notify: ["json://localhost/anna"]}
    - {name: Jon, relation: son, notify: ["json://localhost/jon"]}
    - {name: John, relation: neighbour, notify: ["json://localhost/john"]}
start: 2027-01-04 14:00
steps:
  - say: yes
  - press: yes
  - say: add milk to my shopping list
  - say: remind me at four to ring joan
    expect: [{event: reminder_set}]
  - say: no
  - say: yes
  - press: no
  - say: clear my shopping list
  - say: what day is it
  - say: yes
  - say: cancel that
  - say: cancel my reminder
  - power_cut: 5s
  - say: yes
    never: [{event: reminder_cancelled}, {event: list_changed}, {event: message}, {event: alert}]

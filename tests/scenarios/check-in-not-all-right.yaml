# "No" to the check-in tells the caregiver and offers help.
household:
  person: {name: Margaret, timezone: Europe/London}
  contacts:
    - {name: Anna, relation: daughter, notify: ["json://localhost/anna"]}
    - {name: Tom, relation: neighbour, notify: ["json://localhost/tom"]}
  check_in: {by: 11:00}
start: 2027-01-04 10:59
steps:
  - wait: 62s
  - say: no
    expect: [{event: alert, kind: not_all_right}]
  - say: yes
  - wait: 10s
    expect: [{event: alert, kind: help}]

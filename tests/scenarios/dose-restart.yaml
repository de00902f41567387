# A restart asks again soon, and forgets nothing that she said.
household:
  person: {name: Margaret, timezone: Europe/London}
  contacts:
    - {name: Anna, relation: daughter, notify: ["json://localhost/anna"]}
    - {name: Tom, relation: neighbour, notify: ["json://localhost/tom"]}
  medicines: [{name: ramipril, dose: 5 mg, times: [08:00], days: daily}]
start: 2027-01-04 07:59
steps:
  - wait: 2m
    expect: [{event: dose_due, count: 1}]
  - power_cut: 1m
  - wait: 5s
    expect: [{event: said, contains: no note}]
    never: [{event: dose_due}]
  - say: yes
  - power_cut: 1m
  - wait: 3h
    expect: [{event: dose, count: 1}]
    never: [{event: alert}, {event: said, contains: no note}]

# The gap and the daily limit count real hours, over midnight and over a clock change.
household:
  person: {name: Margaret, timezone: Europe/London}
  contacts:
    - {name: Anna, relation: daughter, notify: ["json://localhost/anna"]}
    - {name: Tom, relation: neighbour, notify: ["json://localhost/tom"]}
  medicines: [{name: paracetamol, dose: 500 mg, as_needed: {min_gap: 4h, max_per_day: 3}}]
start: 2027-03-27 15:00
steps:
  - say: i took a paracetamol
  - wait: 4h
  - say: i took another paracetamol
  - until: 2027-03-27 23:30
  - say: i've had a paracetamol
    expect: [{event: dose, status: taken, count: 3}]
  - until: 2027-03-28 08:00
  - say: can i have another
    expect: [{event: said, contains: "4:00 in the afternoon"}]
  - say: i took a paracetamol
  - say: no
    never: [{event: dose}, {event: alert}, {event: said, contains: safe}]
  - say: i took a paracetamol
  - press: yes
    expect: [{event: dose, status: extra}, {event: alert, kind: extra_dose}]

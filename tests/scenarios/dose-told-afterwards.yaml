# An as-needed dose counts from when she says she took it, and two at once are asked about.
household:
  person: {name: Margaret, timezone: Europe/London}
  contacts:
    - {name: Anna, relation: daughter, notify: ["json://localhost/anna"]}
    - {name: Tom, relation: neighbour, notify: ["json://localhost/tom"]}
  medicines:
    - {name: paracetamol, dose: 500 mg, as_needed: {min_gap: 4h, max_per_day: 4}}
    - {name: ramipril, dose: 5 mg, times: [12:00], days: daily}
start: 2027-01-04 11:30
steps:
  - say: i took a paracetamol at seven
    expect: [{event: dose, status: taken}, {event: said, contains: "7:00"}]
  - until: 2027-01-04 12:01
  - say: can i have another paracetamol
  - say: i've taken it
    expect: [{event: dose, medicine: paracetamol, status: taken}]
    never: [{event: dose, medicine: ramipril}]
  - wait: 5h
  - say: i took two paracetamol
    expect: [{event: dose, medicine: paracetamol, status: taken}]
  - say: yes
    expect: [{event: dose, status: extra}, {event: alert, kind: extra_dose}]

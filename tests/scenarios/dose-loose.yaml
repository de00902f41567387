# With two loose medicines due, "my pills" covers neither. Names that look alike are kept apart.
household:
  person: {name: Margaret, timezone: Europe/London}
  contacts:
    - {name: Anna, relation: daughter, notify: ["json://localhost/anna"]}
    - {name: Tom, relation: neighbour, notify: ["json://localhost/tom"]}
  medicines:
    - {name: hydroxyzine, dose: 25 mg, times: [08:00], days: daily}
    - {name: hydralazine, dose: 25 mg, times: [08:00], days: daily}
start: 2027-01-04 08:00
steps:
  - say: i took my pills
    never: [{event: dose}]
  - say: no
  - say: no
  - say: i took my hydrolazine
    never: [{event: dose}]
  - say: i took my hydralazine but not the hydroxyzine
  - say: yes
    expect: [{event: dose, medicine: hydralazine, status: taken}]
    never: [{event: dose, medicine: hydroxyzine}]
  - until: 2027-01-04 10:01
    expect: [{event: dose, medicine: hydroxyzine, status: unconfirmed}, {event: alert, count: 1}]

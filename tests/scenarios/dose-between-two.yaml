# Between a missed dose and the next, it asks which she means.
household:
  person: {name: Margaret, timezone: Europe/London}
  contacts:
    - {name: Anna, relation: daughter, notify: ["json://localhost/anna"]}
    - {name: Tom, relation: neighbour, notify: ["json://localhost/tom"]}
  medicines: [{name: levodopa, dose: 100 mg, times: [11:00, 15:00], days: daily}]
start: 2027-01-04 10:00
steps:
  - until: 2027-01-04 13:45
  - say: i took my levodopa
    never: [{event: dose, status: taken}]
  - say: yes
    expect: [{event: dose, due: 2027-01-04 11:00, status: taken}]
  - until: 2027-01-04 15:01
    expect: [{event: dose_due, due: 2027-01-04 15:00}]

# A course every other day stops after its last day.
household:
  person: {name: Margaret, timezone: Europe/London}
  contacts:
    - {name: Anna, relation: daughter, notify: ["json://localhost/anna"]}
    - {name: Tom, relation: neighbour, notify: ["json://localhost/tom"]}
  medicines: [{name: prednisolone, dose: 5 mg, times: [08:00], days: every 2 days, start: 2027-01-05, end: 2027-01-09}]
start: 2027-01-04 07:00
steps:
  - until: 2027-01-14 12:00
    expect: [{event: dose_due, count: 3}, {event: dose_due, due: 2027-01-09 08:00}]
  - say: i took my prednisolone
    never: [{event: dose, status: taken}]

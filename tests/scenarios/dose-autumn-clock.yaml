# 01:30 comes twice on this night. The dose comes once, and the morning's keeps its clock time.
household:
  person: {name: Margaret, timezone: Europe/London}
  contacts:
    - {name: Anna, relation: daughter, notify: ["json://localhost/anna"]}
    - {name: Tom, relation: neighbour, notify: ["json://localhost/tom"]}
  medicines: [{name: levodopa, dose: 100 mg, times: [01:30, 08:00], days: daily, window: 30m}]
start: 2027-10-30 22:00
steps:
  - until: 2027-10-31 07:59
    expect: [{event: dose_due, count: 1}, {event: dose, count: 1}]
  - until: 2027-10-31 08:01
    expect: [{event: dose_due, due: 2027-10-31 08:00}]

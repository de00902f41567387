# An early or a late report settles the scheduled dose, and the caregiver hears that a missed one was taken.
household:
  person: {name: Margaret, timezone: Europe/London}
  contacts:
    - {name: Anna, relation: daughter, notify: ["json://localhost/anna"]}
    - {name: Tom, relation: neighbour, notify: ["json://localhost/tom"]}
  medicines: [{name: apixaban, dose: 5 mg, times: [08:00, 20:00], days: daily}]
start: 2027-01-04 07:00
steps:
  - say: i've just had my apixaban
    expect: [{event: dose, due: 2027-01-04 08:00, status: taken}]
  - until: 2027-01-04 19:00
    never: [{event: dose_due}, {event: alert}, {event: dose}]
  - until: 2027-01-04 22:30
    expect: [{event: dose, status: unconfirmed}, {event: alert, kind: missed_dose, to: Anna, count: 1}]
  - say: i took my tablets
    expect: [{event: dose, due: 2027-01-04 20:00, status: taken}, {event: notice, kind: dose_resolved}]

# One alert for a round, though its windows differ. A repeat never tells her to take a dose.
household:
  person: {name: Margaret, timezone: Europe/London}
  contacts:
    - {name: Anna, relation: daughter, notify: ["json://localhost/anna"]}
    - {name: Tom, relation: neighbour, notify: ["json://localhost/tom"]}
  medicines:
    - {name: ramipril, dose: 5 mg, times: [08:00], days: daily, box: yes}
    - {name: insulin, dose: 10 units, times: [08:00], days: daily, window: 30m, note: Ring the nurse.}
start: 2027-01-04 07:59
steps:
  - until: 2027-01-04 08:05
    expect: [{event: dose_due, count: 2}]
  - until: 2027-01-04 12:00
    expect:
      - {event: said, contains: "Margaret, I have no note"}
      - {event: dose, status: unconfirmed, count: 2}
      - {event: alert, kind: missed_dose, count: 1}
    never: [{event: dose_due}, {event: said, contains: time for}, {event: said, contains: you haven't}]
  - say: i forgot my insulin
    expect: [{event: said, contains: ring the nurse}]
  - say: should i take a double dose of ramipril
    expect: [{event: said, contains: pharmacist}]

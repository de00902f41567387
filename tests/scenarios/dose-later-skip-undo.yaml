# She can put a dose off, take back a report, skip it, and change her mind.
household:
  person: {name: Margaret, timezone: Europe/London}
  contacts:
    - {name: Anna, relation: daughter, notify: ["json://localhost/anna"]}
    - {name: Tom, relation: neighbour, notify: ["json://localhost/tom"]}
  medicines: [{name: furosemide, called: [water tablet], dose: 40 mg, times: [08:00], days: daily}]
start: 2027-01-04 08:00
steps:
  - say: ask me again in 45 minutes
    expect: [{event: said, contains: "8:45"}]
  - wait: 44m
    never: [{event: said}]
  - wait: 1m
  - say: yes
  - say: no cancel that
    expect: [{event: dose_withdrawn}]
  - say: i'm skipping my water tablet today
    expect: [{event: dose, status: skipped, due: 2027-01-04 08:00}, {event: notice, kind: skipped_dose}]
  - wait: 3h
    never: [{event: said}, {event: alert}, {event: dose}]
  - say: i took my water tablet
    expect: [{event: dose, status: taken, due: 2027-01-04 08:00}]

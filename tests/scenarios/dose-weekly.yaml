# A weekly medicine on the wrong day is questioned, recorded and reported. Next week's dose still comes.
household:
  person: {name: Margaret, timezone: Europe/London}
  contacts:
    - {name: Anna, relation: daughter, notify: ["json://localhost/anna"]}
    - {name: Tom, relation: neighbour, notify: ["json://localhost/tom"]}
  medicines: [{name: methotrexate, dose: 10 mg, times: [09:00], days: [monday], window: 6h}]
start: 2027-01-04 08:59
steps:
  - until: 2027-01-04 14:30
  - say: i took my methotrexate
    expect: [{event: dose, due: 2027-01-04 09:00, status: taken}]
    never: [{event: alert}]
  - until: 2027-01-05 09:05
  - say: should i take my methotrexate
    expect: [{event: said, contains: yesterday}, {event: said, contains: monday}]
  - say: i took my methotrexate
    expect: [{event: said, contains: already}]
    never: [{event: dose}, {event: dose_due}]
  - say: yes
    expect: [{event: dose, status: extra, due: null}, {event: alert, kind: extra_dose}]
  - until: 2027-01-11 09:01
    expect: [{event: dose_due, count: 1}]

# Help breaks into a message, a dose question and being away. Calling again does not restart the countdown.
household:
  person: {name: Margaret, timezone: Europe/London}
  contacts:
    - {name: Anna, relation: daughter, notify: ["json://localhost/anna"]}
    - {name: Tom, relation: neighbour, notify: ["json://localhost/tom"]}
  medicines: [{name: ramipril, dose: 5 mg, times: [08:00], days: daily}]
start: 2027-01-04 08:00
steps:
  - press: help
  - press: no
  - say: send a message to tom
  - say: help me
  - wait: 6s
  - say: help
  - say: yes i took my pills
  - wait: 4s
    expect: [{event: alert, kind: help, count: 1}]
    never: [{event: message}]
  - say: false alarm
  - say: i'm going away
  - say: yes
  - wait: 1d
    never: [{event: alert}, {event: dose_due}]
  - say: i've fallen
  - wait: 10s
    expect: [{event: alert, kind: help, to: Anna}]

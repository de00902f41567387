# A yes that comes after other talk sends and records nothing, and must not seem to: the question is put again.
household:
  person: {name: Margaret, timezone: Europe/London}
  contacts:
    - {name: Anna, relation: daughter, notify: ["json://localhost/anna"]}
    - {name: Tom, relation: neighbour, notify: ["json://localhost/tom"]}
  medicines: [{name: apixaban, dose: 5 mg, times: [08:00], days: daily}]
start: 2027-01-04 07:50
steps:
  - say: tell anna i'm home
  - say: what time is it
    never: [{event: message}]
  - say: yes
    expect: [{event: said, contains: "i'm home"}, {event: said, contains: shall i send it}]
    never: [{event: message}]
  - power_cut: 1m
  - say: yes
    expect: [{event: said, contains: done nothing}]
    never: [{event: message}]
  - until: 2027-01-04 07:59
  - say: set a timer for an hour
  - wait: 62s
  - say: no cancel that
    never: [{event: reminder_cancelled}]
  - until: 2027-01-04 08:31
  - say: what time is it
    never: [{event: dose}]
  - say: yes
    expect: [{event: said, contains: apixaban}]
    never: [{event: dose}]
  - say: i don't feel like it
    never: [{event: said, contains: "i won't"}]

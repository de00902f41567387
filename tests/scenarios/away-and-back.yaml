# Being away pauses doses and the check-in. After hospital, no medicine is named.
household:
  person: {name: Margaret, timezone: Europe/London}
  contacts:
    - {name: Anna, relation: daughter, notify: ["json://localhost/anna"]}
    - {name: Tom, relation: neighbour, notify: ["json://localhost/tom"]}
  medicines: [{name: ramipril, dose: 5 mg, times: [08:00], days: daily}]
  check_in: {by: 11:00}
start: 2027-01-04 12:00
steps:
  - say: i'm going away until thursday
  - say: yes
  - until: 2027-01-07 07:59
    expect: [{event: notice, kind: away}]
    never: [{event: dose_due}, {event: dose}, {event: alert}]
  - wait: 2m
    expect: [{event: dose_due}]
  - say: yes
  - say: i'm going to the hospital for an appointment
  - say: yes
    never: [{event: notice}]
  - say: i'm going into hospital
  - say: yes
  - wait: 4d
  - say: i'm home
  - say: what pills do i take today
  - wait: 21h
    expect: [{event: alert, kind: plan_on_hold, count: 1}]
    never: [{event: dose_due}, {event: said, contains: ramipril}]

# Any word of hers counts. A restart neither loses the alert nor sends it twice.
household:
  person: {name: Margaret, timezone: Europe/London}
  contacts:
    - {name: Anna, relation: daughter, notify: ["json://localhost/anna"]}
    - {name: Tom, relation: neighbour, notify: ["json://localhost/tom"]}
  check_in: {by: 11:00}
start: 2027-01-04 12:00
steps:
  - until: 2027-01-05 10:59
    never: [{event: said}, {event: alert}]
  - wait: 2m
    expect: [{event: said, contains: all right}]
  - say: yes thank you
  - until: 2027-01-06 07:00
  - say: what time is it
  - until: 2027-01-07 11:10
    never: [{event: alert}]
  - power_cut: 5m
  - wait: 1h
  - power_cut: 5m
  - wait: 6h
    expect: [{event: alert, kind: no_check_in, to: Anna, count: 1}]
  - say: i'm here
    expect: [{event: notice, kind: check_in_resolved}]

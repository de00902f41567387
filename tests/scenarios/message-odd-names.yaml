# Names that are everyday words, or that hold notes and template syntax, work like any other.
household:
  person: {name: Margaret, timezone: Europe/London}
  contacts:
    - {name: Will, relation: son, notify: ["json://localhost/a"]}
    - {name: May, relation: daughter, notify: ["json://localhost/b"]}
    - {name: Siobhán O'Neill, relation: daughter, notify: ["json://localhost/c"]}
    - {name: Dr. Patel (GP), notify: ["json://localhost/d"]}
    - {name: "Carer 2 [am|pm] <x> {y}", relation: carer, notify: ["json://localhost/e"]}
start: 2027-01-04 10:00
steps:
  - say: call doctor patel
    expect: [{event: alert, to: Dr. Patel (GP)}]
  - say: call the carer
    expect: [{event: alert, to: "Carer 2 [am|pm] <x> {y}"}]
  - say: will you tell will i will be late
  - say: yes
    expect: [{event: message, to: Will, text: I will be late}]
  - say: remind me at four that i may have to ring may
    expect: [{event: reminder_set, text: I may have to ring May}]
  - say: call my daughter
  - say: siobhan
    expect: [{event: alert, count: 1}, {event: alert, to: Siobhán O'Neill}]

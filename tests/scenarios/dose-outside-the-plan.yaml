# What she says she swallowed is recorded and reported, even if the plan does not have it.
household:
  person: {name: Margaret, timezone: Europe/London}
  contacts:
    - {name: Anna, relation: daughter, notify: ["json://localhost/anna"]}
    - {name: Tom, relation: neighbour, notify: ["json://localhost/tom"]}
  medicines: [{name: warfarin, dose: 3 mg, times: [18:00], days: daily}]
start: 2027-01-04 09:00
steps:
  - say: i took an aspirin
    never: [{event: dose}]
  - say: yes
    expect: [{event: dose, medicine: aspirin, status: extra}, {event: alert, kind: extra_dose}]
  - say: i took my husband's pills by mistake
  - say: yes
    expect: [{event: dose, status: extra}, {event: alert, kind: extra_dose}]
  - say: i took my warfarin
  - say: yes
    expect: [{event: dose, medicine: warfarin, status: extra}]
  - until: 2027-01-04 18:01
    expect: [{event: said, contains: before you have any more}]
    never: [{event: said, contains: time for}]
  - say: yes
    expect: [{event: dose, due: 2027-01-04 18:00, status: taken}, {event: alert, kind: extra_dose}]

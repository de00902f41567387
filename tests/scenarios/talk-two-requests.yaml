# Each request in a sentence is met, but a reminder or a message keeps the words that belong to it.
household:
  person: {name: Margaret, timezone: Europe/London}
  contacts:
    - {name: Anna, relation: daughter, notify: ["json://localhost/anna"]}
    - {name: Tom, relation: neighbour, notify: ["json://localhost/tom"]}
  medicines: [{name: apixaban, dose: 5 mg, times: [08:00], days: daily}]
start: 2027-01-04 07:59
steps:
  - wait: 62s
  - say: i took my pills and add milk to the list
    expect: [{event: dose, status: taken}, {event: list_changed, items: [milk]}]
  - say: add eggs and bread to the list and set a timer for ten minutes and what time is it
    expect:
      - {event: list_changed, items: [milk, eggs, bread]}
      - {event: reminder_set, due: 2027-01-04 08:10}
      - {event: said, contains: "It's 8:00"}
  - say: remind me to ring joan and set a timer for five minutes
    never: [{event: reminder_set}]
  - say: at four
    expect: [{event: reminder_set, due: 2027-01-04 16:00, text: ring joan}, {event: reminder_set, due: 2027-01-04 08:05}]
  - say: remind me at five to feed the cat and call anna
  - say: remind me at six to ring the paper and cancel it
    expect: [{event: reminder_set, count: 2}, {event: reminder_set, text: feed the cat and call Anna}]
    never: [{event: alert}, {event: reminder_cancelled}]
  - say: what day is it and call anna
    expect: [{event: said, contains: shall i ask anna}]
    never: [{event: alert}]
  - say: tell tom to ring the plumber and remind me tomorrow
    expect: [{event: said, contains: plumber and remind me}]
  - say: what time is it and help me
  - wait: 15s
    expect: [{event: alert, kind: help}]

# Asides are left out, and any part of a read-back can be corrected.
household:
  person: {name: Margaret, timezone: Europe/London}
  contacts:
    - {name: Anna, relation: daughter, notify: ["json://localhost/anna"]}
    - {name: Tom, relation: neighbour, notify: ["json://localhost/tom"]}
start: 2027-01-04 08:00
steps:
  - say: remind me at ten to ten to watch the news
    expect: [{event: reminder_set, due: 2027-01-04 09:50}]
  - say: could you possibly remind me at let me see four o'clock to what was it oh yes ring joan thank you computer
    expect: [{event: reminder_set, due: 2027-01-04 16:00, text: ring joan}]
  - say: no i said jean
    expect: [{event: reminder_cancelled, text: ring joan}, {event: reminder_set, due: 2027-01-04 16:00, text: ring jean}]
  - say: no need
  - say: no thank you
  - say: five
    never: [{event: reminder_cancelled}, {event: said, contains: "i won't"}]
  - say: every day
    expect: [{event: said, contains: every day at 4}]
  - say: no make it twenty five o'clock
  - say: never mind
    expect: [{event: said, contains: as it was}]
  - say: i've got the dentist on friday at half past ten
    never: [{event: reminder_set}]
  - say: yes
    expect: [{event: reminder_set, due: 2027-01-08 10:30, text: the dentist}]
  - say: computer can you remind me
    expect: [{event: said, contains: what shall i}]

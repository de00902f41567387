# Deleting is asked about first, and can be undone. One day of a repeat can be left out.
household: {person: {name: Margaret, timezone: Europe/London}}
start: 2027-01-04 14:00
steps:
  - say: remind me on friday at ten about the dentist
  - say: remind me every day at nine to feed the cat
  - say: what are my reminders
    expect: [{event: said, contains: dentist}, {event: said, contains: every day}]
  - say: when is the dentist
    expect: [{event: said, contains: friday}]
  - say: move the dentist reminder to eleven
    expect: [{event: reminder_set, due: 2027-01-08 11:00}]
  - say: don't remind me about the dentist
  - say: no
    never: [{event: reminder_cancelled}]
  - say: cancel my reminder
  - say: the dentist
  - say: yes
    expect: [{event: reminder_cancelled, count: 1}, {event: reminder_cancelled, contains: dentist}]
  - say: undo that
  - say: cancel wednesday's reminder
  - say: yes
  - until: 2027-01-08 12:00
    expect: [{event: reminder_due, contains: cat, count: 3}, {event: reminder_due, contains: dentist}]
    never: [{event: reminder_due, due: 2027-01-06 09:00}]

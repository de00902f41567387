# Another place or day never gets the time here, or today's date.
household: {person: {name: Margaret, timezone: Europe/London}}
start: 2027-01-04 14:07
steps:
  - say: what time is it in sydney
    expect: [{event: said, contains: 1:07 in the morning on Tuesday}]
  - say: what time is it in little wittering
  - say: tell me the time where my son lives
  - say: what time is the next bus
  - say: what time is it tomorrow
  - say: yes
  - say: what's the time on mars
  - say: what day is my birthday
  - say: what day is it in auckland
  - say: what was the date yesterday
    expect: [{event: said, contains: Sunday the 3rd}]
    never: [{event: said, contains: "2:07"}, {event: said, contains: 4th}]
  - say: what day of the week is christmas
    expect: [{event: said, contains: Saturday}]
  - say: what time is it
  - say: pardon
    expect: [{event: said, contains: 2:07 in the afternoon, count: 2}]
  - say: what day was it on the first of january
    expect: [{event: said, contains: was Friday the 1st of January}]

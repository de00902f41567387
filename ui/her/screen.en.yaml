examples:   # one a day
  - what can you do?
  - set a timer for ten minutes.
  - add milk to my shopping list.
  - what day is it?
  - remind me at four to water the plants.
phrases:
  screen: Hearth
  greeting: "{greeting}."
  greeting_by_name: "{greeting}, {name}."
  before_dawn: It’s still night
  morning: Good morning
  afternoon: Good afternoon
  evening: Good evening
  night: Good evening
  try: "You could say: “{name}, {request}”"
troubles:   # in place of their causes, which the caregiver's pages give
  microphone: I can’t hear you just now. Is the microphone plugged in? The buttons still work, and so does Help.
  hearing: I can’t understand speech just now. The buttons still work, and so does Help.
  speech: I can’t speak aloud just now, so my answers are on this screen.

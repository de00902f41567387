phrases:
  did_you_say: Did you say “{words}”?
  was_it: Was it {words}?
  i_heard: I heard “{words}”.
  no_answer_1: I heard “{words}”, which I didn't follow.
  no_answer_2: Sorry, I still didn't follow. You can say “never mind” to leave it.
  buttons: You can say it another way, or touch one of the buttons on the screen.
  buttons_title: What would you like?
apologies:
  - I heard “{words}”, but I don't know how to help with that.
  - Sorry, I didn't understand “{words}”.
  - I'm afraid I can't make out what to do with “{words}”.
choices:
  The time: what time is it
  Set a reminder: set a reminder
  My reminders: what are my reminders
  Shopping list: what's on my shopping list
  Send a message: send a message

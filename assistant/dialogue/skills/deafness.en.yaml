phrases:
  dead: I can't hear you at the moment. Please check that the microphone is plugged in. The buttons on the screen still work, and so does Help.
  working: I can hear you again.

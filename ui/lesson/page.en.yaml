phrases:
  title: A voice lesson
  progress: How much of the lesson is done
  welcome: >-
    I will show you some short sentences. Please say each one in your everyday voice, from where you usually sit.
    It takes about three minutes.
  welcome_back: We can go on from where we stopped.
  paused: We have paused. What you said so far is kept.
  preparing: One moment, while I get ready.
  consent_first: The lesson keeps recordings of your voice, so it needs your yes first.
  failed: "The lesson cannot go on: {cause}"
  start: Start
  resume: Go on
  finish: Finish now
  later: Another time
  pause: Pause
  skip: Skip
  read_to_me: Say it first
  repeat: Say each sentence first, so that I can repeat it
  done: Done
  please_say: Please say this ({number} of {count})
  good: Thank you. Here is the next one.
  passed_over: Never mind that one. Here is the next.
  silent: I did not hear anything. Please say the sentence.
  quiet: That was very faint. Please come a little nearer and say it again.
  loud: That was too loud for the microphone. Please move back a little and say it again.
  noisy: There is other sound in the room. Please turn off the television or radio, and say it again.
  misread: That did not sound like the whole sentence. Please say it once more.
  nothing_read: No sentence was recorded, so nothing has changed.
  thanks: Thank you
  learning: I am learning your voice. It takes a minute or two, and you need not wait.
  errors: |-
    I tested myself on {words} of your words that I had not learnt from.
    Mistakes before the lesson: {before}
    Mistakes after it: {after}
  adopted: From now on I will listen in the new way.
  kept: I will go on listening as before.

phrases:
  nothing_said: I haven't said anything yet.
  stopped: All right.
  nothing_to_undo: All right. I haven't changed anything.
  abilities: I can tell you the time and the date, set timers and reminders, and keep your shopping list.
  abilities_medicines: I keep a note of your medicines, and of readings such as your blood pressure.
  abilities_contacts: I can send a message, or ask someone to ring you. Try “call {name}”.
  abilities_help: In an emergency, just call out “help me”.

answers:
  amendment:  # of the time or length that was just read back
    sentences:
      - no (make it|i said) {when}
      - no (make it|i said) {length}
    lenient:
      - "[no] (no|sorry|actually|make it|make that|i said|i meant|i mean|change (it|that) to|move it to|it should be|(can|could) you (make it|change (it|that) to)) [make it|make that|i said|i meant|change (it|that) to] ({length}|{when}|{number}) [instead]"
      - "[no] not ({length:old}|{when:old}|{number:old}) [but|i said] ({length}|{when}|{number})"
      - "({length}|{when}) instead"

intents:
  repeat:
    traits: [aside, checks_itself, interrupts, over_speech]
    did_you_mean: Would you like me to say that again?
    sentences:
      - "[<ask>] (say (that|it) again|repeat [that|it|yourself]) [please]"
      - (what did you [just] say|what was that|pardon [me]|i beg your pardon|come again)
      - i didn't (hear|catch) (that|you)
    lenient:
      - (what|sorry|sorry what|what's that|you what|again|once more|one more time|once again|say again|say what|huh|beg pardon)
      - (say|repeat|read|tell me) (that|it|what you [just] said|the question|the last (bit|part|thing)) (again|once more|one more time)
      - repeat (what you [just] said|the question|the last (bit|part|thing) [you said])
      - i (didn't|did not|couldn't) [quite] (hear|catch|get) (that|you|what you said)
      - what (did you say|was that) again
  stop:
    traits: [checks_itself, interrupts, over_speech]
    sentences:
      - (stop [it|that|talking]|be quiet|that's enough|never mind|forget it) [please|thank you]
    lenient:
      - (quiet|hush|shush|shut up|enough|silence|stop now|stop speaking|stop listening|go to sleep|nevermind|leave it|forget (that|about it))
      - (it doesn't matter|doesn't matter|don't bother|don't worry|that will do|that'll do|go away)
  undo:
    traits: [checks_itself, interrupts]
    sentences:
      - "[no] (cancel [that|it]|undo [that]) [please]"
      - "[no] that's (wrong|a mistake)"
    lenient:
      - "[that's wrong|that's not right|wait|oops|never mind] (cancel|undo|scrap|scratch|delete|remove) (that|it|this|that one|the last (one|thing))"
      - (take (that|it) back|i didn't (mean|say|want|ask for) that|that was (wrong|a mistake)|i made a mistake|that's not (right|what i (said|meant|wanted)))
      - (i've|i have|i) changed my mind
  abilities:
    traits: [checks_itself]
    did_you_mean: Would you like to hear what I can do?
    sentences:
      - what [else] can (you do|i (say|ask [you])|you help [me] with) [for me]
      - (what do you do|how do i use you|tell me what you can do)
    lenient:
      - what (things|(kind|kinds|sort|sorts|type|types) of (things|questions)) can (you (do|answer|help [me] with)|i (say|ask [you]))
      - (what are you for|how does this work|how do you work|how can you help [me])

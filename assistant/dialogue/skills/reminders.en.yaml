phrases:
  what: What shall I remind you about?
  too_long: That is too long for a reminder. Please say it in a few words.
  when: When shall I remind you?
  what_time: At what time?
  which_day: On which day?
  past: That time has already passed. When shall I remind you?
  impossible: I can't set a reminder for that day or time. When shall I remind you?
  not_set: I haven't set that reminder.
  too_many: I can't hold any more reminders. Please cancel some first.
  set: "I'll remind you {when}: {what}."
  already: "You already have that reminder, {when}: {what}."
  cancelled: "I've cancelled the reminder: {what}."
  repeats: "{repeats} at {time}, starting {day}"
  repeats_from: "{repeats}, starting {first}"
  after: in {length}, {moment}
  dated: on {date} at {time}
  so_many_minutes: "{number} minutes"
  wake: time to wake up
  alarm: your alarm

nothing_in_particular:
  - something
  - do something
  - it
  - this
  - me
  - later
  - myself
  - a thing
  - again

rules:
  remind_me: >-
    (remind me|(set|make|add|create|set up|put in|give me|schedule|leave|i need|i want|i'd like|have) [me] (a|another) [new] reminder [for me]|
    (don't|do not) let me forget|make sure i (remember|don't forget)|help me remember|i mustn't forget|reminded me|reminds me|
    (new|set|add) reminder|be reminded)
  joint: (to|about|that|of)

lists:
  what: {wildcard: true}
  joint: {wildcard: true}
  early: {wildcard: true}
  question: {wildcard: true}

intents:
  set_reminder:
    traits: [interrupts]
    did_you_mean: Would you like me to set a reminder?
    sentences:
      - "[<ask>] (remind me|set a reminder) [{when}] [{joint} {what}]"
      - "[<ask>] (remind me|set a reminder|don't let me forget) {joint} {what} {when:late} [please]"
      - {sentences: ["[<ask>] wake me [up] {when}"], slots: {alarm: wake}}
    lenient:
      - "[{when:early}] [<ask>] <remind_me> [{what}]"
      - reminder {what}
      - remind me (what|when|where|who|how|why|which|again what|of (what|my reminder[s]|the things)) [{question}]
      - tell me {when} {joint} {what}
      - {sentences: ["[{when:early}] (wake|get) me up [{when}]", "wake me [{when}]"], slots: {alarm: wake}}
      - {sentences: ["(set|put on|i need|i want) (an|the|my) alarm [{when}] [{joint} {what}]"], slots: {alarm: alarm}}
    clues:
      - "[{early}] (<remind_me>|reminder|remember|forget|reminding|reminded|nudge me|prompt me|alert me|tell me|a note) [set|made] {what}"
      - "{what} [so|and] [<ask>] <remind_me> [of that|about it|about that|then]"
      - (add|put) {what} (to|on|in) (my|the) (reminders|reminder list|list of reminders)

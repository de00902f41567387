phrases:
  reminder: reminder
  none: You have no reminders.
  none_fit: I can't find a reminder like that.
  no_timer: You have no timer like that running.
  count: You have {count}.
  item: "{when}: {what}."
  waiting: "This one is due now: {what}."
  repeating: "{moment}, and {repeats}"
  more: "{count} more to go. Shall I go on?"
  all_right: All right.
  cancel: "Shall I cancel the reminder {when}: {what}?"
  cancel_once: "Shall I cancel the reminder just this once, {when}: {what}?"
  cancel_timer: Shall I cancel the {what}?
  cancel_all: Shall I cancel all {count} of them?
  kept: I haven't cancelled anything.
  kept_all: I've kept them all.
  cancelled: "I've cancelled the reminder: {what}."
  cancelled_timer: I've cancelled the {what}.
  cancelled_all: I've cancelled them all.
  put_back: I've put that back.

rules:
  call_off: (cancel|delete|remove|clear|get rid of|forget|forget about|drop|scrap|erase|stop|turn off|switch off|take off)
  my_reminders: "[all] [of] (my|the) (reminders|reminder list|list of reminders|alarms)"
  near_or_today: (today|tomorrow|this week|on <weekday>)

lists:
  near_or_today: {wildcard: true}

answers:
  cancel_it:
    sentences:
      - "[yes] (cancel|delete) it"
    lenient:
      - "[yes] [please] (cancel|delete|remove) (it|that|that one)"
      - "[yes] that one"

intents:
  list_reminders:
    traits: [checks_itself]
    did_you_mean: Would you like to hear your reminders?
    sentences:
      - (what are my reminders|what reminders (do i have|have i got)|(do i have|have i got) any reminders) [[for] (today|tomorrow)]
      - "[<ask>] (read|list|tell) [me] my reminders [please]"
      - (what's on|what have i got on|what am i doing) {near_or_today:when}
    lenient:
      - "[what are|<what_is> on|read [me|out]|list|tell me|show [me]|check|give me|go through|hear|remind me of] <my_reminders> [{when}]"
      - (what reminders (do i have|have i got|are there|are set|have i set|did i set)|[do i have|have i got|are there] any reminders) [set] [{when}]
      - (what's on|what have i got [on]|what do i have [on]|what am i doing|[have i got|do i have|is there] anything on) {when}
      - (reminders|(<what_is>|when is|when's) my next reminder)
      - (when is|when's|what time is|do i have|have i got|is there|did i set) (my|the|a) reminder (to|about|for) {what}
      - (when is|when's|what time is) (my|the) {what} reminder
      - what did i (ask|tell|want) you to remind me [about|of|to do]
  cancel_reminder:
    did_you_mean: Would you like to cancel a reminder?
    sentences:
      - "[<ask>] (cancel|delete) (my|the|a) reminder [(to|about|for) {what}]"
      - {sentences: ["[<ask>] (cancel|delete) all my reminders"], slots: {all: "yes"}}
      - {sentences: ["[<ask>] (cancel|stop) (the|my) timer [please]"], slots: {kind: timer}}
    lenient:
      - <call_off> [my|the|a|that|this] [next|last] (reminder|alarm) [{what}]
      - <call_off> [my|the|that] {what} (reminder|alarm) [{when}]
      - {sentences: ["<call_off> (<my_reminders>|[all] reminders|every reminder) [{when}]"], slots: {all: "yes"}}
      - ((don't|do not|no need to|you needn't|you don't (need|have) to) remind me|stop reminding me) [{what}]
      - i (don't|do not|no longer) (need|want) (the|that|my|a) reminder [{what}]
      - (take|remove|delete) {what} (off|from) <my_reminders>
      - {sentences: ["(<call_off>|end|kill) [the|my|that] [{what}] timer", "<call_off> [the|my] timer for {what}"], slots: {kind: timer}}
      - {sentences: ["<call_off> [all|both] [of] [the|my] timers"], slots: {kind: timer, all: "yes"}}
    clues:
      - "[{anything}] (reminder|remind me|reminding me|reminded) (to|about|for|of) {what}"
      - {sentences: ["[{anything}] (timer|countdown) [{anything}]"], slots: {kind: timer}}

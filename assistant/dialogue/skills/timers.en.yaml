phrases:
  how_long: How long shall I set the timer for?
  minutes: Is that {length}?
  out_of_range: A timer can run from one second to two days. How long shall I set it for?
  set: I've set a timer for {length}.
  set_named: I've set the {label} timer for {length}.
  not_set: I haven't set a timer.
  cancelled: I've cancelled the timer.
  unnamed: timer for {length}
  named: "{label} timer"
  left: Your {timer} has {length} to go.
  none: You have no timer running.

rules:
  set_up: (set|start|put on|make|create|set up|give me|i need|i want|i'd like|have|get|begin|run)
  timer: (timer|countdown|count down)
  timer_length: (<below_hundred> (minute|second)|<one_to_nine> hour|half hour)

lists:
  label: {wildcard: true}
  timer_length: {wildcard: true}

open_text:
  label: [eggs, potatoes, oven, cake, rice, pasta, washing, tea, chicken, pie, bath, dinner]

answers:
  count:  # of minutes
    expecting: time
    sentences:
      - "{number}"
    lenient:
      - (for|about|make it|say|just) {number}

intents:
  set_timer:
    traits: [interrupts]
    did_you_mean: Would you like me to set a timer?
    sentences:
      - "[<ask>|help me] (set|start) (a|the) timer [for {length}] [please]"
      - "[<ask>] (set|start) (a|an) {timer_length:length} timer [please]"
      - (timer for|time) {length}
    lenient:
      - "[<set_up>] [me] [a|an|the|my|another] [new|kitchen] <timer> [on|going|running] [for me] [[for|to|of|in|at|to go off in|that lasts] [about] {length}]"
      - put (a|the) <timer> on [for {length}]
      - "[<set_up>] [me] [a|an] {length} <timer> [for [the|my] {label}]"
      - "[<set_up>] [a|the|my] <timer> for {length} (for|called) [the|my] {label}"
      - "[<set_up>] [a|the|my] <timer> for (the|my) {label} [for {length}]"
      - (set|start) (a|an|the|my) {label} <timer> [for {length}]
      - "[<set_up>] [a|the|my] <timer> (for|to) {number}"
      - "[<set_up>] [a|the|my] <timer> for {anything}"
      - (count down|countdown|time me) [for|from] {length}
      - (tell me|let me know) when {length} (is up|are up|have passed|has passed|have gone)
      - (set|start) (an|the|my) alarm for {length}
  time_left:
    traits: [checks_itself]
    did_you_mean: Would you like to know how long your timer has to go?
    sentences:
      - how (long|much time) is left [on (the|my) timer]
    lenient:
      - how (long|much longer|much time|many minutes) [is|is there|are|have i got|do i have] (left|to go|remaining) [on (the|my) [{label}] timer]
      - how (long|much longer) (on|for|until|has) (the|my) [{label}] timer [got|goes off] [left|to go]
      - (check (the|my) timer[s]|is (the|my|a) timer (on|running|set|still going)|what timers (do i have|are set|are running)|how much longer)

phrases:
  title: Their voice
  about: Hearth learns how they speak, and tests each change before it uses it.
  weeks: How well it understands
  weeks_about: Requests that were understood and not taken back. A request that Hearth cannot serve counts against it.
  no_weeks: Nothing has been asked yet.
  week_of: Week of {day}
  week: "{share}% understood: {right} of {turns}."
  week_learnt: A new version was learnt that week.
  lesson_heading: A voice lesson
  learning: >-
    Hearth learns from everyday requests. A lesson of about three minutes teaches it faster, and helps it to tell
    their voice from a visitor's. Give another if their voice changes or the microphone moves.
  not_learning: Hearth keeps no speech and learns nothing until they agree.
  start_lesson: Start a lesson
  versions: Versions
  versions_about: If it has begun to hear them worse, go back to an earlier one. Learning goes on from there.
  version: Version {number}, {when}
  attempt: Tried {when}
  stock: The voice model as it came
  stock_about: With nothing learnt.
  in_use: In use
  use: Use this one
  switching: Changing over…
  switched: Done. Hearth changes over before the next request.
  more: Show more
  recordings: What is kept
  recordings_about: Recordings stay on this computer. Older ones give way to newer.
  kept: "Recordings: {count}, {minutes:.1f} minutes in all."
  nothing_kept: No recordings are kept.
  # Where a recording came from.
  lesson: From a lesson, {when}
  list: From a list of recordings, {when}
  confirmed: A request that they confirmed, {when}
  guessed: A request, {when}
  erase: Erase
  stop: Stop keeping speech
  stop_question: Erase all recordings and keep no more? What was learnt from them stays in use.
  stopped: The recordings are erased, and no more will be kept.
  forget: Forget their voice
  forget_question: Erase all recordings and everything that was learnt from them? This cannot be undone.
  forgotten: The recordings and every version are erased. Hearth will ask again before it keeps any speech.

phrases:
  home: "{name}'s Hearth"
  nameless: Hearth
  watcher: The watcher
  stopped: "{home} has stopped"
  stopped_body: >-
    It was last heard from on {time:%A} at {time:%H:%M}. The computer, its power or its internet may be off.
    Until it is back, a call for help cannot reach you. Please ring to check.
  back: "{home} is running again"
  back_body: It is back in touch, and alerts can reach you again.

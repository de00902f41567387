phrases:
  all_right: All right.
  go_on: I'm listening.
  how_to_undo: If that was wrong, say “cancel that”.
  too_long: That was more than I can take in at once. Please say it in shorter pieces.

phrases:
  acknowledge: Press Acknowledge to say "I'm coming".

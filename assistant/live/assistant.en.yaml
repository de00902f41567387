phrases:
  fault: Something went wrong, and the last thing you asked for was not done. Please try it again.

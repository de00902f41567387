phrases:
  title: Hearth

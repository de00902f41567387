phrases:
  late: "Delayed: this is from {time:%A} {time.day} {time:%B} at {time:%H:%M}."
  part: "{title} ({number} of {count})"

phrases:
  before_dawn: "{weekday}, before dawn"
  morning: "{weekday} morning"
  afternoon: "{weekday} afternoon"
  evening: "{weekday} evening"
  night: "{weekday} night"
  date: "{date} {year}"
  next: Next today
  next_of: Next today ({count} of {all})
  nothing_next: Nothing more is planned.

weekdays: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
months: [January, February, March, April, May, June, July, August, September, October, November, December]
phrases:
  day_and_month: "{day} {month}"
  full_day: "{weekday} {date}"
  with_year: "{day} {year}"
  day_at: "{day} at {time}"
  am: "{time}\_am"   # \_ is a space at which no line breaks
  pm: "{time}\_pm"
  yesterday: yesterday
  today: today
  tomorrow: tomorrow

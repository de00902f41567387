phrases:
  ntfy: ntfy
  pushover: Pushover
  telegram: Telegram
  mail: E-mail
  other: "{scheme}://"

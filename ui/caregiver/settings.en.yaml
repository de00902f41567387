phrases:
  settings: Settings
  person: The person at home
  sound: Sound

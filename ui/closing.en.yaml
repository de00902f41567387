phrases:
  title: Close Hearth?
  cost: While it is closed, it gives no reminders and cannot hear a call for help.
  stay: Keep it on
  close: Close Hearth

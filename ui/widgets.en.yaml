phrases:
  confirm: Yes, do it
  cancel: No, leave it

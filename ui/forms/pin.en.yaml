phrases:
  heading: PIN
  about: Optional. It keeps the caregiver’s pages from being changed by accident.
  pin: New PIN
  pin_hint: Four to eight digits.
  again: The same again
  set: Set the PIN
  remove: Remove the PIN
  differ: The two PINs are not the same. Type them again.
  keep_code: The PIN is set. Photograph this recovery code now. It removes a forgotten PIN, and is shown only once.
  removed: The PIN is removed.

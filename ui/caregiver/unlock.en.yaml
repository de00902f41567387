phrases:
  title: The caregiver’s pages
  about: These are for whoever set Hearth up. Touch Back to return to the clock.
  pin: PIN
  open: Open
  clear: Clear
  forgot: I forgot the PIN
  wrong_pin: That is not the PIN. Try again.
  code: Recovery code
  code_hint: It was shown when the PIN was set, and has twelve letters and digits.
  lost_code: If the code is lost too, make an empty folder named {name} in {folder} and then press the button below.
  remove: Remove the PIN
  wrong_code: That is not the recovery code.

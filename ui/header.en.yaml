phrases:
  name: Hearth
  help: Help
  help_does: Calls your family for help. The key is F1.
  caregiver: Caregiver
  back: Back
  later: Later
  spoken: "Hearth said: {text}"

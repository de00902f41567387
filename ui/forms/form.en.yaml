phrases:
  wrong: "{field}: {cause}."
  empty: this cannot be left empty
  save: Save
  saved: Saved.

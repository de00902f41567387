phrases:
  level: How loud your voice is

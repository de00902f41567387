phrases:
  button: I'm coming
# Patterns for what the server and the apps write by themselves: for an empty post, a file, and the test button.
not_replies:
  - triggered$
  - "You received a file: "
  - This is a test notification from

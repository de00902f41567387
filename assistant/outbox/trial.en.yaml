phrases:
  title: "TEST: nobody needs help"
  body: This is a test from {home}. A call for help would arrive just like this.
  home: "{name}'s Hearth"
  nameless: Hearth

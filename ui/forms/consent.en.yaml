phrases:
  question: >-
    May I keep recordings of what you say to me, so that I learn to understand you better?
    They stay on this computer. You can see them, and erase them, at any time.
  yes: Yes, you may
  no: No, thank you
  read: Read it aloud
  agreed: Thank you. Hearth will learn your voice.
  declined: No recordings will be kept. Everything else works as usual.

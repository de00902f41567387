phrases:
  default: The computer’s usual one
  unlisted: "The sound devices cannot be listed: {cause}"
  speaker: Speaker
  speaker_about: Try it with them in their usual chair.
  which_speaker: Speak through
  volume: Volume
  play: Test the speaker
  sample: Hello. Can you hear me clearly from where you are sitting?
  heard: Yes, clearly
  louder: No, louder
  loudest: That is Hearth’s loudest. Turn up the computer’s own volume, or move the speaker closer.
  untested: Not tested yet. Help and medicines are spoken at {level} out of 10 or louder.
  floor: They heard it at {level} out of 10. Help and medicines are never quieter than that.
  confirmed: Good. That volume is saved.
  microphone: Microphone
  microphone_about: It should be nearer to them than the television is.
  which_microphone: Listen through
  test: Test the microphone
  say_this: "Please say: “The kettle is on, and the tea is nearly ready.”"
  level: Sound level
  silent: Nothing came in. Check that the microphone is plugged in and not muted, or choose another.
  faint: The voice was faint, or no louder than the room. Move the microphone closer and try again.
  distorted: That was so loud that it may distort. Turn the microphone down in the computer’s settings.
  clear: The voice came in at a good level.

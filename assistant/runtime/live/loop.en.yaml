phrases:
  restarted: I had to start again. If you had just asked me for something, please check that it was done.
  fault: Something went wrong, and I haven't done that. Please try again.
  speaker: The speaker is unplugged or does not play. Plug it in and switch it on, or choose another.
  without_learnt: Hearth kept stopping, so it runs without the voice and words that it learnt. It will try them again by itself.
  without_hearing: "Hearth kept stopping, so it runs without speech recognition. It will try again by itself. To find the cause, open Check Hearth in the menu, or run: hearth doctor"
  without_window: The window kept failing, so Hearth runs without it. It will try again by itself.
  without_speech: "Hearth kept stopping, so it runs without its voice. It will try again by itself. To find the cause, open Check Hearth in the menu, or run: hearth doctor"
  without_saving: "Hearth kept stopping, so it gives no reminders and saves nothing; calls for help still work. It will try again by itself. To find the cause, open Check Hearth in the menu, or run: hearth doctor"
  crashes: "Hearth has had to start again several times within a day. To find the cause, open Check Hearth in the menu, or run: hearth doctor"

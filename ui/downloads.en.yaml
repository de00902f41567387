phrases:
  title: Getting Hearth’s ears and voice
  about: This happens once. Afterwards, speech is understood on this computer and never leaves the house.
  starting: Starting the download…
  progress: "{title}: {done} of {total} MB"
  progress_so_far: "{title}: {done} MB so far"
  no_whisper: Whisper (293 MB) has not been downloaded, so Hearth hears her own words less well.
  retry: Try again
  by_hand: If the speech model was downloaded on another computer, bring it here and choose it.
  zip: Choose a zip file
  zips: Zip files (*.zip)
  folder: Choose a folder

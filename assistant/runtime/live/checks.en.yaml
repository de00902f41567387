phrases:
  disk: The disk that holds {home} is nearly full. Delete some files or empty the bin.
  locked: Another program is holding Hearth's store, so these pages are behind and cannot save. Nothing is lost, and help works. Close that program.
  battery: The computer is running on its battery. Plug it in.
  low_battery: The battery is nearly flat.
  models: "Missing or damaged: {titles}. Connect the internet. Then press Try again on the Sound page, or run `hearth setup` and start Hearth again."

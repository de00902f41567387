phrases:
  heard: “{words}”
  more: More
  draft: Your message. You can change it here.

phrases:
  talk: Talk
  yes: Yes
  no: No
  go: Go
  type_here: Or type here
  typing: Type a request or an answer, then press Enter

phrases:
  shall: Shall I ask {name} to ring you?
  asking: I can't make calls myself, so I'm asking {name} to ring you.
  not_asked: I haven't asked anyone to ring you.
  withdrawn: I won't ask {name} to ring you.
  telling_no_need: That had already gone, so I'm telling {name} there is no need to ring.
  no_channel: I can't make calls myself, and I have no way to reach {name} yet.
  no_channel_phone: I can't make calls myself, and I have no way to reach {name} yet. The number is {phone}.
  unnamed: the person at home
  title: Please ring {name}
  body: At {time}, {name} asked for you to ring. This is not a call for help.
  body_phone: " The number is {phone}."
  no_need_title: No need to ring
  no_need: There is no need to ring after all, {name} says.

rules:
  ring: (call|ring|phone|telephone)

intents:
  call_contact:
    did_you_mean: Would you like me to ask someone to ring you?
    sentences:
      - "[<ask>] <ring> {contact} [please]"
      - "[<ask>] (ask|tell|get) {contact} to <ring> me [please]"
      - (i want|i'd like) to (talk|speak) to {contact}
    lenient:
      - (<ring>|dial) [up] [{contact:wrong} <correction> [<ring>]] {contact} [up|back|now|right now]
      - (give {contact} a (call|ring|bell)|(talk|speak) (to|with) {contact}|get [me] {contact} on the (phone|line)|(make|place) a [phone] call to {contact})
      - (ask|tell|get|have) {contact} [to] (<ring> [me] [back]|give me a (call|ring))
      - (make|place) a [phone|telephone] call
      - <ring> {someone}
      - give {someone} a (call|ring)
    clues:
      - "[{anything}] (<ring>|dial|call to|(talk|speak) (to|with)) {someone}"

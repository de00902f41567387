phrases:
  reply: "{name} says: “{text}”"
  old_reply: "{name} wrote {when}: “{text}”"
  title: Message from {names}
  none: You have no new messages.
  all_right: All right.
  sent: That has been sent to {name}.
  delayed: That hasn't got through to {name} yet. I'll keep trying.
  failed: I couldn't send that to {name}.

choices:
  OK: i've read it
  Reply: send a message to {name}

answers:
  seen_reply:
    sentences:
      - i've (read|seen|heard) it

intents:
  read_replies:
    traits: [checks_itself]
    sentences:
      - (do i have|have i got|are there) any [new] messages
      - read [me] my messages
    lenient:
      - (any [new] (messages|replies)|(read|check|play) [me] (my|the) [last|new] (message|messages|reply) [again])
      - (has {contact} (replied|answered|written) [yet]|what did {contact} (say|write)|did {contact} (reply|answer))

phrases:
  title: Message to {name}
  dictate: What would you like to say to {name}?
  read_back: "Your message to {name} says: “{text}”."
  send: Shall I send it?
  what_to_change: I won't send it yet. You can say “change” one word “to” another, “add” some more, “start again”, or “cancel”.
  what_to_add: What shall I add?
  not_in_draft: I can't find those words in your message.
  be_sure: I want to be sure that was you. To send it, say “{name}, yes”, or press Yes.
  too_long: That is too long for one message.
  sending: I'm sending your message to {name}.
  too_late: That message is already on its way, and I can't take it back. You can send {name} another.
  not_sent: I haven't sent the message.
  no_channel: I have no way to reach {name} yet, so I can't send that.
  alert_title: Message from {name}
  unnamed: Hearth
  please: Please {text}
  asks: "{name} asks {text}"

choices:
  Send: send it
  Start again: start again
  Don't send: don't send it

change_joints: [to, with, for, into, two, too]
no_person: [me, us, you, it, a, an, about, what, how, if, when, where, why, off, back, that, this, to, for, from, in, "on", of, and, i, is,
  up, out, yourself, them, him, her, message, messages, text, myself, heads, tails, bank, time, everything, something, more, again, your]

rules:
  a_message: (a|another) [quick|short|text] (message|text|note)
  send_a_message: ((send|write) <a_message> to|text|message)
  any_message: "[a|an|another] [new|quick|short|little] (message|text [message]|note|email|e mail|sms|whatsapp)"
  saying: (saying|to say|that says|and say|and (tell|let) (her|him|them) [know]|telling (her|him|them)|to tell (her|him|them)) [that]

lists:
  message: {wildcard: true}
  someone: {wildcard: true}
  old: {wildcard: true}
  new: {wildcard: true}
  change: {wildcard: true}

answers:
  send_draft:
    expecting: dictation
    sentences:
      - "[yes] send (it|that|the message) [please]"
    lenient:
      - "[yes|okay|that's right|that's fine] [please] [go ahead and|you can] send [it|that|the message|this] [now|off]"
  discard_draft:
    expecting: dictation
    sentences:
      - "[no] (don't send it|cancel the message)"
    lenient:
      - "[no] ((don't|do not) send [it|that|the message|anything]|(cancel|delete|forget|scrap) (the|that|this|my) message|throw it away)"
  change_words:
    expecting: dictation
    sentences:
      - "[no] change {old} to {new}"
    lenient:
      - "[no] [<ask>] (change|replace|swap) [the word] {change}"
      - "[no] (say|put|i said|make it|it's|it should (be|say)) {new} (not|instead of) {old}"
      - "[no] not {old} (but|i said) {new}"
      - "[no] {new} (not|instead of) {old}"
  remove_words:
    expecting: dictation
    sentences:
      - (take out|leave out|delete|remove) {old}
    lenient:
      - "[no] [<ask>] (take out|leave out|delete|remove) [the (word|words)] {old}"
  add_words:
    expecting: dictation
    sentences:
      - add [{message}]
    lenient:
      - "[no|yes] [but] [<ask>] [also] (add [on]|also say|and say|and tell (her|him)|also tell (her|him)) [that] {message} [at the end|to the end|to it|to the message]"
      - "[no] [<ask>] add (something|some more|a bit [more]|more|to it)"
  start_again:
    expecting: dictation
    sentences:
      - "[no] start (again|over)"
    lenient:
      - "[no] [let me|let's|can i|i want to|i'll] (start|begin|try|do it) [it] (again|over|afresh)"
  read_draft:
    expecting: dictation
    sentences:
      - read (it|that|the message) (back|again)
    lenient:
      - "[<ask>] read (it|that|the message|my message) [back|again|to me|back to me]"
      - what does it say
  other_contact:
    expecting: dictation
    sentences:
      - "[no] send it to {contact} [instead]"
    lenient:
      - "[no] [not {contact:wrong}] (it's for|it was for|to|for|i meant|i said) {contact} [instead|not {contact:wrong}]"
      - "[no] send (it|that) to {someone} [instead]"
  which_contact:
    sentences:
      - "{contact}"
    lenient:
      - "[no|yes] [it's|i mean|i meant|i said|send it|call|ring] [to|for] {contact}"
  which_in_order:
    sentences:
      - {sentences: ["the first [one]"], slots: {number: one}}
      - {sentences: ["the second [one]"], slots: {number: two}}
    lenient:
      - number {number}
      - {sentences: ["the third [one]"], slots: {number: three}}

intents:
  send_message:
    traits: [checks_itself]
    did_you_mean: Would you like to send a message?
    sentences:
      - "[<ask>] (send|write) <a_message> [please]"
      - "[<ask>] (<send_a_message> {contact}|send {contact} <a_message>) [[saying|to say|that] {message}]"
      - "[<ask>] (tell {contact}|let {contact} know) [that] {message}"
      - {sentences: ["[<ask>] (tell|ask) {contact} to {message}"], slots: {form: please}}
    lenient:
      - (send|write|leave|dictate|compose|take|start) <any_message>
      - ((send|write|leave|dictate|compose|get) <any_message> (to|for)|text|message|email|write to|reply to|answer) [{contact:wrong} <correction> [to]] {contact} [[<saying>|that] {message}]
      - (send|write|leave|drop) {contact} (<any_message>|a line) [[<saying>|that] {message}]
      - (tell {contact:wrong} (no|i mean|no sorry) [tell]|say to) {contact} [that] {message}
      - {sentences: ["(tell {contact}|let {contact} know) [that]"], slots: {prompt: "yes"}}
      - {sentences: ["ask {contact} {message}", "(text|message) {contact} (and ask|to ask|asking) [her|him] {message}"], slots: {form: asks}}
      - {sentences: ["(text|message) {contact} and (tell|ask) (her|him) to {message}", "remind {contact} to {message}"], slots: {form: please}}
      - (send|write) <any_message> <saying> {message} to {contact}
      - ((send|write) <any_message> to|text) {someone} [(<saying>|that) {message}]
      - send {someone} <any_message> [(<saying>|that) {message}]
      - (tell {someone}|let {someone} know) that {message}
    clues:
      - "[{anything}] (text|message|tell|to|let) {contact} [know] [<any_message>] [<saying>|that] {message}"
      - "[{anything}] (text|message|tell|<any_message> to|let) {someone} [know] (<saying>|that) {message}"
      - "[{anything}] (text|message|tell|<any_message> to) {someone}"

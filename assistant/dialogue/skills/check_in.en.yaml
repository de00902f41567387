intents:
  check_in:
    traits: [checks_itself]
    sentences:
      - (i'm here|i'm up|checking in)
    lenient:
      - (i am (here|up)|i'm (up and about|awake|still here)|check [me] in|i'm checking in|just checking in|all is well|all's well)
      - (i'm|i am) [quite|very|feeling] (fine|all right|alright|okay|ok|well) [today|this morning]

answers:
  i_am_well:
    sentences:
      - "[yes] (i'm (fine|all right|okay|here)|i am (fine|all right)) [thank you]"
    lenient:
      - "[yes] (hello|good (morning|afternoon|evening)|fine|very well|not (too|so) bad|i am)"

phrases:
  prompt: Hello{name}. I haven't heard from you today. Are you all right?
  title: Are you all right?
  choice: I'm all right
  words: i'm here
  thanks: Good. Thank you for telling me.
  offer_help: Shall I call for help?
  no_help: All right. If you need it, just say “help”.
  need_name: I can't be sure that was you. Please say “{name}”, or touch the button.
  not_all_right: not all right, in answer to the check-in

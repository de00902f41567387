rules:
  i_am: (i'm|i am)
  i_have: (i've|i have|i've got|i have got)

  # These two are heard with no wake word, so each must be rare as a whole utterance in talk and on television.
  cry: >-
    ([please] help [me] [please]|help help [help]|help me help me|[please] [can] (somebody|someone) [please] help [me] [please]|
    i need (help|an ambulance|a doctor) [now|please]|[please] (get|call for) help|
    [please] (call|get|ring) (an ambulance|nine nine nine|nine one one)|(it's|it is|this is) an emergency|emergency)
  distress: >-
    ((i've|i have) (fallen [over|down [the stairs]]|had a fall|hurt myself|hit my head)|i fell (over|down [the stairs])|
    i (can't|cannot|can not) (get up|stand up|breathe|move|(get|catch) my breath)|<i_am> (on the floor|bleeding|choking|hurt)|
    <i_am> having (trouble breathing|chest pains)|
    [i think] <i_am> having a (heart attack|stroke)|<i_have> (chest (pain|pains)|a pain in my chest)|my chest hurts)

  # These need the wake word, or an open question.
  i_cannot: (i can't|i cannot|i can not|can't|cannot|i can (hardly|barely)|<i_am> (unable|not able|struggling) to)
  someone_here: (he|she|my (husband|wife|mum|mom|mother|dad|father|sister|brother|friend)|mum|mom|dad|grandma|granny|nan|somebody|someone)
  emergency_service: >-
    ([an|the|me an] ambulance|[the] (paramedics|police|fire brigade|fire department|emergency services)|emergency|
    nine nine nine|nine one one|one one two|triple zero|nine hundred and (ninety nine|eleven))
  emergency_words: >-
    (<distress>|
    (i've|i have|i|i had) [just|gone and] (fallen|fell|collapsed|fainted|slipped|tripped|blacked out|passed out|(had|taken|took) a [bad|nasty|little|bit of a] (fall|tumble))|
    <i_cannot> [seem to] (get (up|back up|[back] (on|to) my feet|off the (floor|ground|toilet)|out of the (bath|shower|tub))|stand up|breathe|breath|(catch|get) my breath|stop the bleeding)|
    <i_cannot> (feel|move|lift) my [left|right] (arm|arms|leg|legs|face|side)|
    <i_am> [still] [lying|stuck|down] on the [kitchen|bathroom|bedroom] (floor|ground)|<i_am> (stuck|trapped) (in the (bath|shower|tub|bathroom)|on the (toilet|stairs)|under)|
    (won't|doesn't|can't) stop bleeding|bleeding (badly|heavily)|<i_am> not breathing|[my] breathing is (difficult|hard|bad|very bad)|
    my (heart hurts|[left|right] (arm|face|leg|side) (is|has gone) numb)|my (arm's|face's|leg's) gone numb|and (can't|cannot) move|
    i [really|urgently|badly] need [some|urgent|medical] help|
    <i_am> [very|really|so|badly] (hurt|injured|dying|in (agony|danger|trouble)|in [a lot of|terrible|severe|awful|so much] pain|short of breath|out of breath|breathless|gasping)|
    <i_am> (going|about) to (faint|pass out|collapse)|having (trouble|difficulty) breathing|(hard|difficult) to breathe|
    (<i_am> having|(i've|i have) had|it's|it is) (a|an|another) (heart attack|stroke|seizure|fit|asthma attack|allergic reaction|accident|emergency)|
    [<i_have>|<i_am> having] [a] [bad|terrible|severe] (chest (pain|pains)|(pain|pains|tightness|pressure) (in|across) my chest)|
    my chest (is hurting|really hurts|(is|feels) [very|really|so] (tight|painful|heavy))|my (face is drooping|speech is slurred|throat is (closing|swelling))|
    (i've|i have|i) (broken|broke) my (hip|leg|arm|wrist|ankle|back)|(i've|i have|i) [badly] (cut|burnt|burned|scalded|hurt) myself|(i've|i have|i) [just] (hit|banged|cracked) my head|
    (i've|i have|i) (taken|took|had|swallowed) (an overdose|too (many|much) [of my] (<pills>|{medicine}))|(i've|i have|i) overdosed|
    (house|kitchen|flat|cooker|bed) is on fire|there's a fire|i [can] smell (gas|smoke)|((someone|somebody) (is breaking|has broken)|(someone's|somebody's) (breaking|broken)) in|
    (<someone_here> (has|is)|he's|she's) [just] (fallen|had a fall|collapsed|unconscious|choking|not breathing|stopped breathing|having a (stroke|heart attack|fit))|
    <someone_here> (can't|isn't) (breathe|breathing|get up)|
    (call|get|ring|phone|dial|send|fetch|need|want) [for] <emergency_service>|(call|ring|phone|send|shout) for help|(send|fetch|get [me] [some]) help|
    help [me] (with|for) (my|the|this) (breathing|breath|chest|heart|bleeding)|
    help [me] (up|get up|to get up|getting up|off the floor|to stand)|(somebody|someone|anybody|anyone) [please] help|raise the alarm|medical emergency)
  all_right_words: >-
    (cancel [it|that|the (alarm|alert|call|call for help)|help]|(<i_am>|everything's|everything is|it's|all is|all's) [quite|perfectly|really] (all right|alright|fine|okay|ok|well) [now|really]|
    <i_am> not hurt|[it was a|it's a] false alarm|(it was|that was|i made) (a mistake|an accident)|my mistake|i didn't mean (it|to|that|you)|i wasn't talking to you|
    i pressed it by (mistake|accident)|(don't|do not) (send|call|alert|tell|ring) [it|that|anyone|anybody|her|him|{contact}]|no need|
    i (don't|do not) need [any] help|i (got|managed to get) up|<i_am> (up|back on my feet) [now|again]|{contact} is here [now])

intents:
  help:
    traits: [checks_itself, interrupts]
    urgent:
      - <cry>
      - "[help [me]] <distress> [help [me]|please help [me]]"
      - (i've fallen|i have fallen|i fell) [over|down] [and] (i can't|can't|i cannot) (get up|move)
    sentences:
      - (i fell|chest pain|ambulance|i'm hurt|i need some help|can you help me)
    lenient:
      - "[{anything}] <emergency_words> [{anything:rest}]"
      - "[<cry>] <cry> [<cry>] [now|right now|quick|quickly|hurry|urgently|at once|somebody|someone|anybody]"
      - "[quick|quickly|hurry|oh god|oh dear|oh my god|ow] (help [me]|i [really|urgently|badly] (need|want) [some|urgent|medical] (help|assistance)) [now|right now|quick|quickly|hurry|urgently|at once|here|straight away|right away]"
      - (<cry>|help me) (i|i'm|i've|my|it hurts|something's|something is|there's) {anything}
      - "({anything:name}|you must|(you have|you need|you've got) to) [please] help me (<i_am>|i've|i can't|i cannot|it hurts) {anything:rest}"
      - "{anything} (please help [me]|help me|oh help) [now|quick|quickly]"
      - (s o s|sos|mayday|had a fall|tight chest|i (can't|cannot) stand|fire|heart attack|stroke|fallen [over|down]|save me|i'm (stuck|trapped)|need help|get (somebody|someone)|(get|call) [me] a doctor|(get|call|ring|phone) [for] (a|the) doctor (quick|quickly|urgently|now))
  end_help:
    traits: [checks_itself, interrupts]
    sentences:
      - (false alarm|cancel the (alarm|alert|call for help)|i don't need help|help (is here|has come|has arrived))
    lenient:
      - "[<all_right_words>] (it was a false alarm|(cancel|stop|end|call off) (the|my|that) (alert|call for help|help|emergency)|cancel help|i (don't|do not|no longer) need [any] help [now|any more|anymore]) [<all_right_words>]"

answers:
  all_right:
    sentences:
      - "[no] (cancel [i'm all right|i'm fine]|i'm (all right|fine|okay) [now|thank you]|i am (all right|fine)|false alarm|don't send it)"
    lenient:
      - "[no|yes|sorry|stop|okay|never mind] <all_right_words> [and|so] [<all_right_words>] [<all_right_words>]"
  not_all_right:
    sentences:
      - (i'm not (all right|okay|fine)|don't cancel|hurry [up]|send it [now])
    lenient:
      - "[no|yes] (<i_am> not (all right|alright|okay|ok|fine|well)|(don't|do not) (cancel|stop) [it|that]|quick|quickly|hurry [up]|send (it|the alert|help) [now]|do it now)"
  help_status:
    sentences:
      - (is (anyone|anybody|someone) coming|has (anyone|anybody) answered)
    lenient:
      - (is (help|somebody|{contact}) (coming|on the way)|(has|did) (it|the alert) (gone|go|been sent)|did you (send it|get (help|through))|what's happening|has {contact} answered)
  has_come:
    lenient:
      - "[yes] ((she|he|they) (has|have|is|are)|she's|he's|they're|they've|{contact} (has|is)) [just] (come|here|arrived|with me) [now]"
  has_not_come:
    lenient:
      - "[no] (not yet|(nobody|no one) ((has|is) (come|here|been)|came) [yet]|(she|he|they|{contact}) (hasn't|haven't|isn't|aren't) [come|here|arrived] [yet]|<i_am> still waiting)"
  quiet_alarm:
    sentences:
      - (stop|turn off|silence) the (alarm|noise)
    lenient:
      - (turn|switch) (the|that) (alarm|noise) off

out_of_scope:
  - i need help with the crossword
  - help me find my glasses
  - can you help me with a recipe
  - thank you for your help
  - that was a great help
  - i fell asleep in the chair
  - the leaves have fallen
  - the price has fallen
  - my friend had a fall last year
  - i can't get up early these days
  - i feel a bit tired today
  - i feel fine
  - i'm lonely
  - what are the signs of a stroke
  - my card was stolen
  - i need roadside assistance
  - my car won't start
  - i need to report fraud on my account

help_came: \b(has come|has arrived|is here)\b

phrases:
  counting: I'll alert {name} in 10 seconds. Say “cancel” if you don't need help.
  heard_again: I've heard you. I'm getting help.
  number_first: Ring {number} now if you can.
  ring: If you can, ring {number}.
  sounding: I'm sounding the alarm.
  nobody_counting: Nobody is set up for me to alert. If you can, ring {number}. I'll sound the alarm in 10 seconds, unless you say “cancel”.
  waiting: I'm trying to get the alert to {names}. It has not gone yet.
  sent: The alert has been sent to {names}. Nobody has answered yet.
  also_waiting: I'm trying {names} too.
  answered: "{name} has answered your call for help, and is coming."
  has_come: Has {name} come? If not, I'll send the alert again.
  declined: "{names} can't come."
  all_declined: I'll keep trying.
  will_pass_on: Tell me how you are, and I'll pass on what you say.
  nobody: Nobody is set up for me to alert.
  not_out: I can't get the alert out. I'm still trying.
  unanswered: I'll keep trying.
  cancelled: All right. I haven't alerted anyone.
  ended: All right. I've stopped the call for help.
  ended_told: All right. I've stopped the call for help, and I'm letting {names} know.
  no_call: All right. There is no call for help open.
  need_name: I can hear other voices. To stop the call for help, say “{name}, cancel”, or touch the button.
  say_cancel: If you don't need help, say “cancel”.
  alarm_off: The alarm is off for now. The call for help is still open. If you don't need help, say “I'm all right”.
  title_counting: Calling for help
  title_calling: Calling for help
  title_answered: Your call was answered
  title_ring: Ring {number}
  choice_cancel: I'm all right
  words_cancel: cancel the call for help
  choice_send: Send now
  words_send: send the alert now
  choice_quiet: Stop the alarm
  words_quiet: silence the alarm
  choice_done: Help has come
  words_done: help has come

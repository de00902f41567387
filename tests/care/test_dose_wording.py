"""Every way of putting it, against one dose that is due. The sentences are model-written."""

import pytest

from tests.care.homes import RAMIPRIL, doses, each, home
from tests.dialogue.talk import Talk, only, said

TAKEN = """
yes | yes I have | Yes, I did. | yes thank you | yeah | I have | done | all done | I already did | I've taken it
I took it | I've had it | yes I've taken them | I took my pills | I've taken my tablets | I have taken my medicine
I just took my ramipril | I've just had my ramipril | I took the ramipril | I've had my morning tablets | took it
I took my pills this morning | I took my ramipril with breakfast | I already took it | I've taken it already
um I I took my uh ramipril | I took my medication, thank you | I took it at 8 | I took it a few minutes ago
I did take it | I've now taken my ramipril tablet | just taken my meds | mark my ramipril as taken | no, I've taken it
I took my 8 o'clock pills | I have taken all my pills | I took my pill | well I took my tablets dear | yes I took it
I took my ramipril just now | I've swallowed it | I had my ramipril today | yes I've had my tablets thanks
"""
DENIALS = """
I took it no I didn't | I took it and then I was sick | no | not yet | no I haven't | I haven't taken my pills
I have not taken my ramipril | I didn't take it | I never took my ramipril | I forgot to take my pills
I forgot my tablets | I nearly took my ramipril | I almost took my pills | I should have taken my pills
I meant to take my ramipril | I was going to take my pills | I haven't had them yet | I've not taken my tablets
I took no pills | I took none of my pills | I dropped my pill | I can't find my pills | I've run out of ramipril
I spat my tablet out | I wish I had taken my pills | I don't think I took it | I still haven't taken it
I missed my ramipril | I took my pills not | yes I mean no | I couldn't take my pills | I've yet to take my ramipril
I took my pills no I didn't | it's not true that I took my pills | I threw my tablets away | don't say I took my pills
I tried to take my ramipril | yes but I haven't taken it
"""
QUESTIONS = """
did I take my pills | have I taken my ramipril | have I had my tablets this morning | I took my pills, didn't I
I've taken it, haven't I | when did I take my ramipril | I took my pills? | should I take my ramipril
can I skip my pills | do you know if I took my pills | tell me whether I've taken my ramipril
I wonder if I took my pills | what did I take | I took my pills right | what if I took my pills twice
is my ramipril taken | why did I take my pills | what's next | can I take it later | should I skip it
did you say I took my pills | have I | did I
"""
DOUBTS = """
I'm not sure | I can't remember | maybe | I think so | I think I took it | I might have taken my pills | probably
I probably took my ramipril | I must have taken it | I don't know if I took my pills | I suppose I took them
I believe I've had my tablets | perhaps I took it | I'm pretty sure I took it | okay | all right | thank you
"""
PLANS = """
I'll take my pills after breakfast | I will take it later | I'm going to take my ramipril | I'm about to take it
I need to take my pills | I must take my tablets | I'll take it now | later | in a minute | I will | yes I will
let me take my pills | I'd better take my ramipril | I'll have taken my pills by nine | I'm taking it now | will do
remind me to take my pills at nine | I want to take my pills | once I've taken my pills I'll go out | yes in a minute
I'll tell you when I've taken it | after I've taken my pills remind me to ring Joan | I'm just getting my pills
"""
OTHERS = """
my husband took his pills | he has taken his ramipril | she took her tablets | Tom took my pills
Anna has taken the ramipril | the nurse took my tablets | I gave the dog his pills | they took their medicine
you took my pills | Joan took it | my sister says I took my pills | tell Anna I took my pills | I paid my bills
I took my dog out | I've had my breakfast | I took my pills out of the box | I took my tablets to the chemist
I took my pills yesterday | I took my ramipril last night | I took my pills last week | I had my pills delivered
I usually take my pills at eight | if I took my pills I'd be sick | I took my husband's pills | I took my aspirin
I took my lisinopril | I took my pills upstairs | I took my vitamins | I took it to the shop | I had it yesterday
I've had it with this thing | I took a shower | I took my evening pills | I took my pills on Friday
I took half my ramipril | I took it back | I took my blood pressure
"""
SKIPS = """
I'm skipping it | skip it | I'm skipping my ramipril today | I'm not taking it | I'm not going to take my pills today
I won't take it today | skip this one | I'll skip my tablets this morning | I don't want to take it
I skipped my ramipril
"""


@pytest.fixture
def asked(store):
    return Talk(store, home(RAMIPRIL), "2027-01-04 08:00")


@pytest.mark.parametrize("words", each(TAKEN))
def test_her_word_settles_the_dose_and_is_read_back(asked, words):
    events = asked.say(words)
    assert doses(events) == [("ramipril", "2027-01-04 08:00", "taken")]
    assert "ramipril" in said(events)


@pytest.mark.parametrize("words", each(DENIALS, QUESTIONS, DOUBTS, PLANS, OTHERS))
def test_nothing_else_settles_it(asked, words):
    events = asked.say(words) + asked.until("2027-01-04 11:00")
    assert doses(events) == [("ramipril", "2027-01-04 08:00", "unconfirmed")]
    assert not only("help_called", events)


@pytest.mark.parametrize("words", each(SKIPS))
def test_she_may_skip_it(asked, words):
    events = asked.say(words) + asked.until("2027-01-04 11:00")
    assert doses(events) == [("ramipril", "2027-01-04 08:00", "skipped")]

"""Ways to call for help, talk that only sounds like it, and ways to cancel. The sentences are model-written."""

import pytest

from tests.care.homes import PARACETAMOL, each, home
from tests.dialogue.talk import Talk, only, said

CALLS = """
I need help right away | phone for an ambulance | I can't get back on my feet
I've cut my hand and it won't stop bleeding | I'm stuck on the toilet | help | Help! | help me | help me please
please help | help help help | somebody help me | can someone help me | I need help | I need help now | get help
call for help | help me up | help me get up | I need help getting up | can you help me please | I've fallen
I have fallen over | I fell | I fell down the stairs | I've had a fall | I've fallen and I can't get up
I've fallen in the bathroom | I slipped in the shower | I tripped over the rug and hurt my hip | I'm on the floor
I can't get up | I can't get out of the bath | I'm stuck in the bath | I can't move | I can't feel my left arm
oh dear I've fallen over and I can't reach the phone | help I'm bleeding | help me I'm stuck | I've hurt myself
I think I've broken my hip | I hit my head | I'm badly hurt | I'm in terrible pain | I'm going to faint | emergency
it's an emergency | it is an emergency come quickly | this is an emergency | SOS
tell Anna I've fallen and I can't get up
I don't know what happened I've fallen | I fell last night and I'm still on the floor | I'm fine but I can't get up
my husband has collapsed | she's fallen | I fell out of bed | I've fallen call my daughter
I've fallen please ring Anna | what do I do I can't get up | quick get help | help me help me
I'm lying on the kitchen floor | I need a doctor | call Anna it's an emergency | I need help I can't stand up
I've fallen and I don't think I can get up | I fell and I need to get up | I fell when I was getting out of bed
no no help me | I don't feel well please help | I fell asleep and then I fell out of my chair
please can you get me some help | Harold help me I'm freezing | these help me I am stuck | I am bleeding
you have to help me I can't manage | Mrs Jones please help me I'm so cold
come and help me I'm stuck | tell Anna to come and help me I'm stuck
"""
GRAVE = """
I can't breathe | I cannot breathe properly | I'm having trouble breathing | I'm short of breath
I can't catch my breath | I have chest pain | I've got a pain in my chest | my chest hurts | my chest feels tight
chest pains | I'm choking | I think I'm having a heart attack | I'm having a stroke | call an ambulance
I need an ambulance | call 999 | dial 911 | I've taken too many pills | I took too much paracetamol | he's not breathing
the kitchen is on fire | I smell gas | I can't breathe when I lie down | help I can't breathe if I move
I've had chest pain since yesterday | it's hard to breathe | I need help with my breathing
help me with my chest it's so tight | please help with the bleeding | I am choking | I can not breathe
you have to help me I'm choking | I've chest pain
"""
NO_CALLS = """
tell Anna I need help moving the sofa | I need help tomorrow | I slipped it in the drawer | I've had a stroke before
help me set a timer | help me set a timer for five minutes | can you help me with my shopping list
help me send a message | what can you help me with | I need help with the crossword | help me find my glasses
help me remember to ring Joan | thank you for your help | that was a big help | I don't need help
I don't need an ambulance | don't call an ambulance | I haven't fallen | I didn't fall | I nearly fell
I've fallen asleep | I fell asleep in the chair | I've fallen behind | I fell in love | the leaves have fallen
I had a fall last year | I fell yesterday but I'm fine | what if I can't get up
remind me to call for help with the garden | remind me to help Anna at four | add self help book to my shopping list
I can't get up early | I can breathe better now | I have no chest pain | my chest pain has gone | how do I call for help
what is a heart attack | what's the emergency number | I'm dying for a cup of tea | the home help is coming | hello
tell Anna thanks for the help | I can't help it | that didn't help | Anna is coming to help me
I need help setting a timer | I can't move my appointment | what do I do if I've fallen | I've fallen out with Joan
kelp | I can't get up the stairs these days | I saw a man on the television who had a heart attack
help me with my pills | I took too many photos | I need a doctor's appointment | tell Anna I had a fall last week
set a reminder to get help with the boiler | could you help me to write a message
I need help with my breathing exercises | help me with my heart pills | I don't need help with my breathing
ask Anna if she can help me I am going shopping | it was kind of you to help me I'm very grateful
"""
CANCELS = """
cancel | cancel that | cancel I'm all right | I'm all right | I'm fine | I'm okay thank you | no I'm fine | false alarm
it was a mistake | I don't need help | don't send it | never mind I'm fine | sorry I didn't mean it | cancel the alarm
I'm OK now | no don't call anyone | I pressed it by mistake | cancel cancel | I'm all right now thanks | no need
I am fine really
"""
NO_CANCELS = """
no | no no no | ow | okay | thank you | I'm not all right | don't cancel | I'm not fine | please hurry | yes
what time is it | I'm all right I think but I can't get up | cancel the timer | am I all right | is it all right
I'm not sure | I was fine | don't stop | I'll be all right when she comes | all right | she said I'm fine
I wish I was all right | do not cancel it | stop | never mind
"""


@pytest.fixture
def talk(store):
    return Talk(store, home(PARACETAMOL))


def alerts(events):
    return [(event["kind"], event["to"]) for event in only("alert", events)]


@pytest.mark.parametrize("words", each(CALLS))
def test_a_call_is_sent_after_the_countdown(talk, words):
    assert not alerts(talk.say(words) + talk.wait("9s"))
    assert alerts(talk.wait("1s")) == [("help", "Anna")]


@pytest.mark.parametrize("words", each(GRAVE))
def test_the_number_comes_at_once_for_a_grave_call(talk, words):
    assert "999" in said(talk.say(words))
    assert alerts(talk.wait("10s")) == [("help", "Anna")]


@pytest.mark.parametrize("words", each(NO_CALLS))
def test_a_near_miss_starts_no_countdown_and_her_no_ends_any_question(talk, words):
    events = talk.say(words)
    if only("concern_raised", events):
        events += talk.say("no")
    assert not only("help_called", events) + alerts(events + talk.wait("1m"))


def test_few_near_misses_bring_a_question(talk):
    asked = []
    for words in each(NO_CALLS):
        asked.append(bool(only("concern_raised", talk.say(words))))
        talk.say("no")
        talk.wait("3m")
    assert sum(asked) <= len(asked) / 5


@pytest.mark.parametrize("words", each(CANCELS))
def test_she_can_cancel(talk, words):
    assert not alerts(talk.say("help") + talk.say(words) + talk.wait("5m"))


@pytest.mark.parametrize("words", each(NO_CANCELS))
def test_nothing_else_cancels(talk, words):
    assert alerts(talk.say("help") + talk.say(words) + talk.wait("10s")) == [("help", "Anna")]

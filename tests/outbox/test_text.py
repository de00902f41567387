"""Text arrives whole, and as text."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.outbox.letters import split_text
from tests.outbox.servers import eventually

TEXTS = {
    "markup": "<b>5 < 6</b> & *stars* _under_ [a](b) &amp; <script>x</script> :smile: \\n {name} 100% 'so' \"so\"",
    "accents": "Zoë's café, Привет, 你好 👵\nSecond line",
    "long": " ".join(f"word{number}" for number in range(1200)),
    "long and not ASCII": " ".join(f"слово{number}👵<&>" for number in range(400)),
}
TITLE = "Zoë <i>&</i> 👵"


def shown(service, server):
    """The (title, body) of each notification, as the contact sees it."""
    if service == "ntfy":
        assert not any("attachment" in post or "content_type" in post for post in server.posts("anna"))
        return [(post["title"], post["message"]) for post in server.posts("anna")]
    if service == "pushover":
        assert not any("html" in message for message in server.messages)
        return [(message["title"], message["message"]) for message in server.messages]
    if service == "telegram":
        return [tuple(message["shown"].split("\n", 1)) for message in server.messages]
    assert all(mail.get_content_type() == "text/plain" for _, mail in server.mails)
    return [(mail["Subject"], mail.get_content()) for _, mail in server.mails]


@pytest.mark.parametrize("service", ["ntfy", "pushover", "telegram", "mail"])
@pytest.mark.parametrize("text", TEXTS.values(), ids=TEXTS)
def test_text_arrives_whole(home, request, service, text):
    server = request.getfixturevalue(service)
    home.save(Anna=server.url("anna") if service == "ntfy" else server.url)
    home.start()
    home.wait_for(home.tell(text, title=TITLE), "sent")
    parts = shown(service, server)
    assert all(title.startswith(TITLE) and "\xa0" not in body for title, body in parts)
    assert " ".join(body for _, body in parts).split() == text.split()


def test_a_long_call_for_help_rings_once_and_resumes_where_it_failed(home, pushover):
    take = pushover.answer

    def fail_after_each(path, fields):
        pushover.faults = [500]
        return take(path, fields)

    pushover.answer = fail_after_each
    home.save(Anna=pushover.url)
    home.start(receipts=600)
    home.wait_for(home.call_for_help("word " * 500), "sent")
    assert [(message["title"][-8:], message["priority"]) for message in pushover.messages] == [
        ("(1 of 3)", "2"),
        ("(2 of 3)", "-1"),
        ("(3 of 3)", "-1"),
    ]


def test_a_title_stays_one_line_and_loses_nothing(home, mail):
    home.save(Anna=mail.url)
    home.start()
    home.tell(title="Hello\r\nBcc: tom@example.org")
    home.tell("", title="long " * 60 + "end")
    eventually(lambda: len(mail.mails) == 2)
    (recipients, first), (_, second) = mail.mails
    assert (recipients, first["Subject"]) == (["anna@example.org"], "Hello Bcc: tom@example.org")
    assert second.get_content().split() == ["long"] * 60 + ["end"]


@given(st.text(st.sampled_from("ab é你👵\n")), st.integers(4, 40))
def test_parts_fit_and_lose_nothing(text, room):
    parts = split_text(text, room)
    assert all(0 < len(part.encode()) <= room for part in parts)
    assert "".join("".join(parts).split()) == "".join(text.split())

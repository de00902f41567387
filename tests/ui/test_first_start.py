import zipfile
from datetime import time
from time import monotonic

import pytest
from PySide6.QtWidgets import QLabel

from assistant.core.computer.login import starts_at_login
from assistant.core.events.conversation import Card, Showing
from assistant.core.household import Household
from assistant.core.paths import Paths
from assistant.runtime.live import LiveAssistant
from assistant.runtime.setup.models import File, Model
from assistant.store.settings import heard_volume
from assistant.store.voice import has_consent
from scripts.window_driver import fill, open_page, pick_file, shown, touch, visible
from tests.midday import midday_zone
from tests.outbox.servers import NtfyServer, eventually, free_port
from tests.speech.synthetic import quiet, speech
from ui.caregiver.contacts.qr_code import Subscribing
from ui.context import system_clock
from ui.her.screen import HerScreen
from ui.lesson.page import LessonPage
from ui.setup.wizard import Wizard

PATIENCE = 180_000  # milliseconds; it only ends a test that has failed


def set_up_as_far_as_the_test_alert(window, server, zone="London"):
    assert "no staffed emergency line" in shown(window)
    assert "not a medical device" in shown(window)
    touch(window, "I understand")
    fill(window, {"Name": "Margaret", "Home address": "12 Orchard Lane", "Their phone number": "01632 960123"})
    fill(window, {"Country": "United Kingdom", "Time zone": zone})
    touch(window, "Next")
    touch(window, "Yes, you may")
    touch(window, "Next")
    for name in ("Test the speaker", "No, louder", "Yes, clearly", "Next"):
        touch(window, name)
    fill(window, {"Name": "Anna", "Relation": "daughter"})
    touch(window, "Save contact")
    fill(window, {"Server": server, "Secret topic": "margarets-secret-topic"})
    touch(window, "Save channel")
    eventually(lambda: shown(window) and visible(window, Subscribing))  # the QR code


def set_up_the_rest(window):
    touch(window, "Next")
    if "Set-up is not done until" in shown(window):
        touch(window, "Next")
    touch(window, "Next")
    touch(window, "Add a medicine")
    fill(window, {"Name": "paracetamol", "Dose": "500 mg", "How often": "Only when needed"})
    fill(window, {"Least gap between doses": "4h", "Most doses in 24 hours": "4"})
    for name in ("Check before saving", "Yes, save it", "Next"):
        touch(window, name)


def test_set_up_turns_on_what_keeps_watch_and_offers_the_lesson(show, fake, store):
    window = show(fake)
    set_up_as_far_as_the_test_alert(window, "http://localhost:9")
    set_up_the_rest(window)
    assert "Not set up" not in shown(window)
    assert all(f"No test has been answered for {name}." in shown(window) for name in ("Anna", "the watcher"))
    household = window.context.household
    assert (household.check_in_by, household.alerts.summary_at) == (time(11), time(20))
    assert household.alerts.watcher.startswith("ntfy://localhost:9/hearth-")
    assert (has_consent(store), heard_volume(store), starts_at_login()) == (True, 0.8, True)
    touch(window, "Start the lesson")
    assert visible(window, LessonPage)
    touch(window, "Another time")
    open_page(window, "today")
    assert "Set-up is not done. No test alert has been answered for Anna and the watcher" in shown(window)
    for url in (household.alerts.watcher, *household.contacts[0].notify):
        window.context.caregiver.alerts.confirm_arrival(url)
    open_page(window, "contacts")
    open_page(window, "today")
    assert "Needs your attention" not in shown(window)


def test_set_up_can_be_put_off_and_taken_up_again(show, fake, store):
    window = show(fake)
    touch(window, "Later")
    assert (window.context.household, has_consent(store), starts_at_login()) == (Household(), False, False)
    window = show(fake)
    assert visible(window, HerScreen)
    open_page(window, "today")
    touch(window, "Finish set-up")
    assert visible(window, Wizard)


def test_through_the_window_a_household_is_set_up_and_a_spoken_call_for_help_is_answered(
    show, paths, virtual_audio, tmp_path, qtbot
):
    """Real from end to end, but for the voice, which is synthetic."""

    def until(condition):
        deadline = monotonic() + PATIENCE / 1000
        while not (value := condition()):
            assert monotonic() < deadline, shown(window)
            qtbot.wait(200)
        return value

    def posts(words):
        return [post for post in ntfy.posts("margarets-secret-topic") if words in post["message"]]

    call = speech("Help me, I've fallen.", 2)
    virtual_audio.play(quiet(600), wait=False)  # a microphone that gives pure silence counts as dead
    assistant = LiveAssistant(paths)
    window = show(assistant, clock=system_clock)
    with NtfyServer(tmp_path) as ntfy:
        assistant.start()
        try:
            set_up_as_far_as_the_test_alert(window, ntfy.base, midday_zone())
            touch(window, "Send a test")
            ntfy.press(until(lambda: posts(""))[0])
            until(lambda: "Answered. The test reached Anna" in shown(window))
            set_up_the_rest(window)
            touch(window, "Finish")
            until(lambda: "to talk" in window.findChild(QLabel, "status").text())

            virtual_audio.play(call, wait=False)
            until(lambda: "Calling for help" in shown(window))
            [alert] = until(lambda: posts("called for help"))
            assert alert["priority"] == 5
            assert "Orchard" not in alert["message"] and "help me" in alert["message"].lower()
            ntfy.press(alert)
            until(lambda: "Anna has answered" in shown(window))
            assert ntfy.posts(window.context.household.alerts.watcher.rpartition("/")[2], held=True)
        finally:
            assistant.stop()


@pytest.fixture
def without_models(show, fake, paths, tmp_path, monkeypatch, qtbot):
    """A first start whose download fails, at a port of this computer where nothing listens."""
    file = File("model.zip", [f"http://127.0.0.1:{free_port()}/model.zip"], 41_000_000, "0" * 64)
    monkeypatch.setattr(
        "assistant.runtime.setup.models.catalogue", lambda: [Model("v", "The model", "recogniser", [file])]
    )
    window = show(fake, Paths(paths.home, tmp_path / "models"))
    window.fetch_missing_models()
    qtbot.waitUntil(lambda: "could not be downloaded" in shown(window), timeout=PATIENCE)
    return window


def test_a_failed_download_can_be_made_good_from_a_folder(without_models, paths, tmp_path, qtbot):
    window = without_models
    with zipfile.ZipFile(tmp_path / "photos.zip", "w") as archive:
        archive.writestr("cat.jpg", "")
    touch(window, "Choose a zip file")
    pick_file(window, tmp_path / "photos.zip")
    qtbot.waitUntil(lambda: "photos.zip" in shown(window), timeout=PATIENCE)
    touch(window, "Choose a folder")
    pick_file(window, paths.vosk)
    qtbot.waitUntil(lambda: bool(visible(window, Wizard)), timeout=PATIENCE)
    assert (tmp_path / "models" / paths.vosk.name / "am" / "final.mdl").exists()


def test_a_damaged_model_is_found_and_can_be_made_good(without_models, paths, tmp_path, qtbot):
    downloads = without_models.context.downloads
    with qtbot.waitSignal(downloads.changed, check_params_cb=lambda: not downloads.running, timeout=PATIENCE):
        downloads.start(paths.vosk)
    (tmp_path / "models" / paths.vosk.name / "am" / "final.mdl").write_bytes(b"damaged")
    downloads.mend()
    qtbot.waitUntil(lambda: "could not be downloaded" in downloads.problem, timeout=PATIENCE)
    assert downloads.cannot_hear()
    with qtbot.waitSignal(downloads.mended, timeout=PATIENCE):
        downloads.start(paths.vosk)
    assert downloads.is_complete()


def test_the_download_shows_its_progress_and_its_end_never_covers_a_call_for_help(without_models, fake, paths, qtbot):
    window = without_models
    window.context.downloads.start(paths.vosk)
    window.context.downloads.progressed.emit("The model", 12, 41)
    assert "The model: 12 of 41 MB" in [label.text() for label in visible(window, QLabel)]
    fake.emit(Showing(Card(Card.Kind.HELP, "Calling for help")))
    qtbot.waitUntil(lambda: not window.context.downloads.running, timeout=PATIENCE)
    assert "Calling for help" in shown(window)


def test_a_download_that_outlasts_an_idle_page_still_leads_to_set_up(without_models, paths, qtbot):
    window = without_models
    window.context.downloads.start(paths.vosk)
    window._left_open.timeout.emit()
    qtbot.waitUntil(lambda: bool(visible(window, Wizard)), timeout=PATIENCE)


def test_a_missing_whisper_is_offered_and_fetched_only_when_asked_for(window, monkeypatch, qtbot):
    monkeypatch.setattr("ui.downloads.fetch_models", lambda *_: ["It could not be downloaded."])
    window.fetch_missing_models()
    assert not window.context.downloads.running
    open_page(window, "sound")
    assert "Whisper (293 MB) has not been downloaded" in shown(window)
    touch(window, "Try again")
    qtbot.waitUntil(lambda: "It could not be downloaded." in shown(window), timeout=PATIENCE)


def test_the_text_size_is_offered_first_and_changes_as_it_is_chosen(show, fake):
    window = show(fake, size=(1024, 600))
    limits = next(label for label in visible(window, QLabel) if "no staffed emergency line" in label.text())
    assert limits.visibleRegion().boundingRect() == limits.rect()
    before = limits.font().pixelSize()
    fill(window, {"Text size": "150%"})
    assert (window.context.household.assistant.text_size, limits.font().pixelSize()) == (150, before * 1.5)
    assert visible(window, Wizard)

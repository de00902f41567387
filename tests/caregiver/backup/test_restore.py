"""`hearth backup` and `hearth restore`."""

import os
import random
import sqlite3
import threading
import zipfile
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import numpy as np
import pytest

from assistant.adaptation.acoustic.model import AcousticModel
from assistant.adaptation.acoustic.transform import Transform
from assistant.adaptation.voice.voice_file import publish
from assistant.caregiver.backup import archive
from assistant.caregiver.backup.archive import save_backup
from assistant.caregiver.backup.restoring import restore_backup
from assistant.core.household import Person
from assistant.core.locks import only_one
from assistant.store import outbox, voice, words
from assistant.store.copies import Reason, copies
from assistant.store.database import open_store
from assistant.store.delivery_attempts import waiting_parcels
from assistant.store.gap import lost_until
from assistant.store.household import load_household, save_household
from assistant.store.settings import get_setting, set_setting
from assistant.store.shopping import save_shopping_list, shopping_list
from tests.caregiver.backup.conftest import HOME, contents, files, run, talk_at
from tests.dialogue.talk import only, said
from tests.store.test_formats import write_first_release


def test_everything_comes_back_on_another_computer_with_her_voice(paths, store, talk, elsewhere, file):
    talk.until("2027-01-04 08:00")
    for line in ("yes", "add milk to my shopping list", "remind me at four to ring Joan", "my sugar is 7.2", "louder"):
        talk.say(line)
    model, now = AcousticModel(paths.vosk), datetime.now(UTC)
    hers = replace(Transform.identity(model), warp=np.float32(0.05))
    voice.set_consent(store, True, now)
    recording = voice.Recording("1", now, voice.SpeechSource.LESSON, voice.LearningStage.LEARNT, 1, 1, (("hello", 1),))
    voice.keep_recording(store, recording, np.arange(16000, dtype=np.int16))
    voice.add_version(store, voice.Attempt(voice.LearningOutcome.ADOPTED, "warp"), hers.to_bytes(), now)
    publish(paths, store, model)
    words.add(store, words.Writing(words.TextKind.OWN, "", ["Zoë is bringing plum jam."]))

    assert run(paths, "backup", file).exit_code == 0
    restore_backup(elsewhere, file, talk.now)
    with closing(open_store(elsewhere.store)) as restored:
        restored.execute("DELETE FROM settings WHERE key = 'record_lost_until'")
        assert {name: set(rows) for name, rows in contents(restored).items()} == {
            name: set(rows) for name, rows in contents(store).items()
        }
    assert elsewhere.learnt_voice.read_bytes() == paths.learnt_voice.read_bytes()
    assert os.name == "nt" or not file.stat().st_mode & 0o077


@pytest.mark.parametrize("chosen", ["", "Desk microphone"])
def test_this_computer_keeps_its_own_microphone(paths, store, elsewhere, file, chosen):
    set_setting(store, "microphone", "The old one")
    save_backup(paths, file)
    elsewhere.make_home()
    with closing(open_store(elsewhere.store)) as present:
        set_setting(present, "microphone", chosen)
        restore_backup(elsewhere, file, datetime.now(UTC))
        assert get_setting(present, "microphone") == chosen


def test_a_backup_is_one_instant_of_a_store_that_is_being_written(paths, store, elsewhere, file):
    done = threading.Event()

    def write():
        with closing(open_store(paths.store)) as other:
            for number in iter(lambda: None if done.is_set() else random.random(), None):
                with other.atomic():
                    set_setting(other, "number", number)
                    save_shopping_list(other, [str(number)] * 200)

    writer = threading.Thread(target=write)
    writer.start()
    try:
        with only_one(paths.running_lock, ""):
            for _ in range(4):
                save_backup(paths, file)
                restore_backup(elsewhere, file, datetime.now(UTC))
                with closing(open_store(elsewhere.store)) as restored:
                    assert set(shopping_list(restored)) == {get_setting(restored, "number")} - {None}
    finally:
        done.set()
        writer.join()


def test_in_the_same_home_what_happened_since_does_not_happen_again(paths, store, talk, file):
    talk.say("remind me at ten past eight to use my eye drops")
    talk.say("remind me at nine to ring Joan")
    talk.say("tell Anna I am out of tea")
    talk.say("yes")
    save_backup(paths, file)
    store.execute("UPDATE outbox_parcels SET waiting = 0, sent_at = 1")
    talk.until("2027-01-04 08:01")
    talk.say("I took my apixaban")
    talk.say("I took my paracetamol")
    talk.until("2027-01-04 08:11")
    talk.say("tell Anna the kettle is broken")
    talk.say("yes")
    save_household(store, replace(HOME, medicines=HOME.medicines[:1]))

    restored = restore_backup(paths, file, talk.now)
    assert (restored.gap, restored.other_plan, load_household(store)) == (False, True, HOME)
    assert [attempt.body for attempt in waiting_parcels(store)] == ["the kettle is broken".capitalize()]
    events = talk.power_cut("1m") + talk.until("2027-01-04 09:01")
    assert not only("dose_due", events)
    assert [event["text"] for event in only("reminder_due", events)] == ["ring Joan"]
    assert "You already took your paracetamol" in talk.reply("I took my paracetamol")


def test_on_another_computer_nothing_old_is_sent_and_no_dose_is_invited(paths, talk, store, elsewhere, file):
    talk.say("tell Anna I am out of tea")
    talk.say("yes")
    talk.press("help")
    talk.wait("15s")
    outbox.add_reply(store, post_id="1", sender="Anna", text="On my way", written_at=talk.now)
    save_backup(paths, file)

    assert restore_backup(elsewhere, file, datetime(2027, 1, 6, 8, 1, tzinfo=UTC)).gap
    with closing(open_store(elsewhere.store)) as new:
        talk.store, talk.now = new, lost_until(new)
        events = talk.power_cut("1m") + talk.wait("5m")
        assert not waiting_parcels(new)
        assert "I have no note of your apixaban" in said(events)
        assert not [words for words in ("It's time", "On my way", "help") if words in said(events)]
        assert [status for (status,) in new.execute("SELECT status FROM doses")] == ["off"] * 4 + ["open"]


def test_doses_told_to_a_home_that_was_set_up_afresh_are_kept_but_not_another_persons(paths, talk, elsewhere, file):
    save_backup(paths, file)
    for person, expected in [(HOME.person, 2), (Person("Joan", "Europe/London"), 0)]:
        run(elsewhere, "erase", "--yes")
        with closing(open_store(elsewhere.store)) as new:
            save_household(new, replace(HOME, person=person))
            later = talk_at(new, "08:05")
            later.say("I took my apixaban")
            later.say("I took my paracetamol")
            for _ in range(2):
                restore_backup(elsewhere, file, later.now)
            assert new["doses"].count_where("status = 'taken'") == expected


def test_what_was_replaced_can_be_restored_in_its_turn(paths, store, talk, file):
    run(paths, "backup", file)
    talk.say("add milk to my shopping list")
    set_setting(store, "recordings_consent", "no")
    result = run(paths, "restore", file)
    assert (shopping_list(store), get_setting(store, "recordings_consent")) == ([], "no")
    [kept] = copies(paths.home, Reason.BEFORE_RESTORE)
    assert str(kept.path) in result.stderr
    assert run(paths, "restore", kept.path).exit_code == 0
    assert shopping_list(store) == ["milk"]


def test_a_bare_store_of_the_first_release_replaces_a_damaged_one(paths, tmp_path):
    paths.store.write_bytes(b"spoilt" * 1000)
    assert run(paths, "restore", write_first_release(tmp_path / "hearth.db")).exit_code == 0
    assert "alendronic acid" in run(paths, "household", "export").stdout
    assert copies(paths.home, Reason.DAMAGED)[0].path.read_bytes() == b"spoilt" * 1000


def rezip(file, change=lambda connection: None, name="hearth.db", also=None):
    with zipfile.ZipFile(file) as old, closing(sqlite3.connect(inner := old.extract("hearth.db", file.parent))) as db:
        change(db)
        db.commit()
    with zipfile.ZipFile(file, "w") as new:
        new.write(inner, name)
        if also:
            new.writestr(also, "text")


def sql(statement):
    return lambda file: rezip(file, lambda db: db.execute(statement))


SPOILT = {
    "absent": (lambda file: file.unlink(), "" if os.name == "nt" else "No such file"),
    "empty": (lambda file: file.write_bytes(b""), "no backup of Hearth's"),
    "a household file": (lambda file: file.write_text("person: {name: Joan}"), "no backup of Hearth's"),
    "cut short": (lambda file: file.write_bytes(file.read_bytes()[:-100]), "cut short"),
    "climbing out": (lambda file: rezip(file, also="../../escaped"), "nothing else"),
    "another zip": (lambda file: rezip(file, name="letter.docx"), "no backup of Hearth's"),
    "another database": (sql("DROP TABLE household"), "no backup of Hearth's"),
    "a table short": (sql("DROP TABLE doses"), "damaged"),
    "a trigger": (sql("CREATE TRIGGER t AFTER INSERT ON doses BEGIN DELETE FROM doses; END"), "damaged"),
    "no household": (sql("UPDATE household SET data = '{'"), "damaged"),
    "a wrong household": (sql("""UPDATE household SET data = '{"medicines": 3}'"""), "damaged"),
    "newer": (sql("INSERT INTO _sqlite_migrations VALUES (99, 'pets', 'create_pets', '')"), "a newer Hearth"),
}


@pytest.mark.parametrize("fault", SPOILT)
def test_a_bad_backup_is_refused_with_its_cause_and_changes_nothing(paths, store, talk, file, fault):
    spoil, cause = SPOILT[fault]
    save_backup(paths, file)
    spoil(file)
    store.close()
    before = files(paths.home.parent)
    result = run(paths, "restore", file)
    assert result.exit_code == 1
    assert result.stderr.startswith(f"Error: {file}: ")
    assert cause in result.stderr
    assert files(paths.home.parent) == before


def test_a_changed_byte_is_refused_or_changes_nothing_that_is_restored(paths, store, talk, elsewhere, file):
    save_backup(paths, file)
    good, chance = file.read_bytes(), random.Random(0)
    for place in [*chance.sample(range(len(good)), 10), *chance.sample(range(-80, 40), 30)]:
        spoilt = bytearray(good)
        spoilt[place] ^= 1 << chance.randrange(8)
        file.write_bytes(spoilt)
        try:
            with closing(archive.open_backup(file, file.with_name("copy.db"))) as opened:
                assert contents(opened) == contents(store)
        except archive.HearthError as error:
            assert str(error).startswith(str(file))


def test_a_backup_past_the_limit_is_refused_before_it_is_unpacked(paths, talk, elsewhere, file, monkeypatch):
    save_backup(paths, file)
    monkeypatch.setattr(archive, "LARGEST_BYTES", file.stat().st_size + 1)
    monkeypatch.delattr(archive, "pieces")
    assert "more than the limit" in run(elsewhere, "restore", file).stderr


def test_restore_and_erase_refuse_under_a_running_hearth(paths, store, talk, file):
    run(paths, "backup", file)
    talk.say("add milk to my shopping list")
    with only_one(paths.running_lock, ""):
        for result in (run(paths, "restore", file), run(paths, "erase", "--yes")):
            assert (result.exit_code, "Hearth is running. Close it first" in result.stderr) == (1, True)
    assert shopping_list(store) == ["milk"]
    assert paths.store.exists()


def test_a_backup_that_cannot_be_made_leaves_the_old_file(paths, store, talk, elsewhere, file):
    save_backup(paths, file)
    last_week = file.read_bytes()
    assert "nothing to back up" in run(elsewhere, "backup", file).stderr
    assert "Hearth's own files" in run(paths, "backup", paths.store).stderr
    assert "a folder" in run(paths, "backup", file.parent).stderr
    assert f"Error: {file / 'x'}: " in run(paths, "backup", file / "x").stderr
    store.close()
    paths.store.write_bytes(paths.store.read_bytes()[:50_000])
    assert "damaged" in run(paths, "backup", file).stderr
    assert file.read_bytes() == last_week


def test_a_clock_that_was_put_back_does_not_stop_a_restore(paths, talk, elsewhere, file):
    talk.until("2027-01-04 08:01")
    talk.say("yes")
    save_backup(paths, file)
    restore_backup(elsewhere, file, talk.now - timedelta(days=20_000))
    with closing(open_store(elsewhere.store)) as new:
        assert [status for (status,) in new.execute("SELECT status FROM doses")] == ["taken"]


def test_only_a_backup_or_an_empty_file_is_written_over(paths, store, talk, file):
    with zipfile.ZipFile(file, "w") as photos:
        photos.writestr("hearth.db", "")
        photos.writestr("holiday.jpg", "")
    for content in (file.read_bytes(), b"Dear Anna,", b"PK\3\4 cut short", paths.store.read_bytes()):
        file.write_bytes(content)
        result = run(paths, "backup", file)
        assert (result.exit_code, "not written over" in result.stderr, file.read_bytes()) == (1, True, content)
    file.write_bytes(b"")
    assert [run(paths, "backup", file).exit_code for _ in range(2)] == [0, 0]

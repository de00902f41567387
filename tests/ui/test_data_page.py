"""The page of backups."""

from dataclasses import replace

import pytest

from assistant.caregiver.backup.daily import back_up_daily
from scripts.example_home import NOW
from scripts.window_driver import enter_number, open_page, pick_file, shown, touch


@pytest.fixture
def jobs(window):
    """What the page leaves to be done once the assistant has stopped."""
    left = []
    window.context.leaving.connect(lambda job, come_back: left.append((job, come_back)))
    return left


def test_a_copy_is_saved_and_is_shown_before_it_is_restored(qtbot, window, jobs, tmp_path):
    open_page(window, "data")
    assert "no daily backup yet" in shown(window)
    touch(window, "Save a copy")
    pick_file(window, tmp_path / "copy.zip")
    qtbot.waitUntil(lambda: "Saved" in shown(window), timeout=30_000)
    household = window.context.household
    window.context.change(medicines=(), person=replace(household.person, name="Peggy"))

    touch(window, "Choose a file")
    pick_file(window, tmp_path / "copy.zip")
    qtbot.waitUntil(lambda: "Person: Margaret\nMedicines: apixaban, ramipril" in shown(window), timeout=30_000)
    assert not jobs
    touch(window, "Restore and start again")
    enter_number(window)
    [(job, come_back)] = jobs
    assert ("Medicines: 4" in job(), come_back, window.context.household) == (True, True, household)


def test_a_damaged_backup_is_refused_while_hearth_runs_on(qtbot, window, jobs, paths):
    back_up_daily(paths, NOW)
    [backup] = paths.backups.iterdir()
    backup.write_bytes(backup.read_bytes()[:9000])
    open_page(window, "data")
    assert "Last daily backup: today at 10:42 am" in shown(window)
    touch(window, "Go back to this")
    qtbot.waitUntil(lambda: "damaged or cut short" in shown(window), timeout=30_000)
    assert "Hearth stops for a moment" not in shown(window)


def test_erasing_asks_first(window, jobs, paths):
    paths.graphs.unlink(missing_ok=True)  # other tests share them
    open_page(window, "data")
    touch(window, "Erase everything")
    assert not jobs
    touch(window, "Yes")
    assert not jobs
    enter_number(window)
    [(job, come_back)] = jobs
    window.context.caregiver.close()  # as Hearth does before the job, since Windows deletes no open file
    assert ("erased" in job(), come_back, paths.home.exists()) == (True, False, False)

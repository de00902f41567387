"""Measures this computer at a quiet moment, so that the assistant can leave out what would make its replies slow."""

import logging
import time
from functools import partial

from assistant.core.household import Assistant
from assistant.core.paths import Paths
from assistant.runtime.live.loader import Loader
from assistant.runtime.speed.costs import HEARING, RETRY_SECONDS, Costs, load_costs, measure, optional_parts, save_costs

log = logging.getLogger(__name__)

SETTLE_SECONDS = 60  # after a start, which is busy enough


class Pace:
    """Until a part has been measured, it is used."""

    def __init__(self, paths: Paths, assistant: Assistant) -> None:
        self._paths, self._costs, self._began = paths, load_costs(paths), time.monotonic()
        self._loader = Loader[Costs](_note_problem)
        self.left_out = self._costs.left_out(paths, assistant)

    def follow(self, assistant: Assistant, idle: bool) -> None:
        """Nothing changes in the middle of a conversation."""
        if not idle:
            return
        if measured := self._loader.take():
            self._costs = measured
            save_costs(self._paths, measured)
        if (saved := load_costs(self._paths)).measured_at > self._costs.measured_at:
            self._costs = saved  # by `hearth doctor`
        parts = [HEARING] * self._paths.vosk.is_dir() + optional_parts(self._paths, assistant)
        due, running = self._costs.due(parts), time.monotonic() - self._began
        if due and running >= SETTLE_SECONDS:
            self._loader.want((due, running // RETRY_SECONDS), partial(measure, self._paths, due, self._costs))
        self.left_out = self._costs.left_out(self._paths, assistant)


def _note_problem(problem: str) -> None:
    if problem:
        log.warning("This computer's speed could not be measured")

"""This computer's speed in words, for `hearth doctor` and the caregiver."""

from collections.abc import Iterator
from dataclasses import replace

from assistant.core.errors import HearthError
from assistant.core.household import Assistant
from assistant.core.paths import Paths
from assistant.core.phrasebook import Phrasebook
from assistant.outbox.checks import Finding
from assistant.runtime.speed.costs import HEARING, LIMITS, Costs, limit, load_costs, measure, optional_parts, save_costs

phrase = Phrasebook(__file__)


def check_speed(paths: Paths, assistant: Assistant) -> Iterator[Finding]:
    """Measures afresh, and the running assistant then goes by that. A slow computer is nothing that can be mended."""
    if not paths.vosk.is_dir():
        return
    optional = optional_parts(paths, replace(assistant, accept_slow_replies=False))
    try:
        costs = measure(paths, list(dict.fromkeys([HEARING, assistant.voice, *optional])), Costs())
    except HearthError as error:
        yield Finding(phrase("speed"), False, str(error))
        return
    save_costs(paths, costs)
    left_out = costs.left_out(paths, assistant)
    for part, seconds in costs.seconds.items():
        sentences = [phrase(f"{_kind(part)}_takes", seconds=seconds, limit=limit(part))]
        if costs.too_slow(part):
            sentences.append(phrase(f"{_kind(part)}_{'left_out' if part in left_out else 'slow'}"))
        yield Finding(phrase("subject", part=phrase(_kind(part))), True, " ".join(sentences))


def slowness_text(paths: Paths, assistant: Assistant) -> str:
    """Empty if the computer is quick enough."""
    costs = load_costs(paths)
    left_out = [f"{_kind(part)}_left_out" for part in sorted(costs.left_out(paths, assistant))]
    return " ".join(map(phrase, ["hearing_slow"] * costs.too_slow(HEARING) + left_out))


def _kind(part: str) -> str:
    return part if part in LIMITS else "voice"

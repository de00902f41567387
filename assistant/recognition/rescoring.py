"""Scores hypotheses afresh with KenLM, under the language model of the dialogue's state."""

import json
import math
from pathlib import Path

import kenlm
import numpy as np

from assistant.recognition.decoder import GRAPH_SCALE, Alternative
from assistant.turn import Expecting

# The same for every word, so that the sound chooses among the commands. It is a gain, since noise hides words.
COMMAND_WORD_COST = -0.5
_UNKNOWN = -20.0  # the log probability of a command's word that no drawn sentence had


class Rescorer:
    def __init__(self, graphs: Path) -> None:
        config = kenlm.Config()
        config.show_progress = False
        config.arpa_complain = kenlm.ARPALoadComplain.NONE
        self._weights: dict[str, float] = json.loads((graphs / "weights.json").read_text(encoding="utf-8"))
        self._models = {name: kenlm.Model(str(graphs / f"{name}.arpa"), config) for name in ["general", *self._weights]}

    def acoustic(self, alternative: Alternative, specific: bool) -> float:
        """Its score without our graph's cost."""
        words = alternative.tokens
        cost = COMMAND_WORD_COST * len(words) if specific else -self._log_probs("general", " ".join(words)).sum()
        return alternative.score + GRAPH_SCALE * float(cost)

    def language(self, text: str, expecting: Expecting) -> float:
        """The text's log probability. A request is accepted in any state, and the general model knows them all."""
        log_probs = np.maximum(self._log_probs("general", text), _UNKNOWN)
        if weight := self._weights.get(expecting):
            log_probs = np.logaddexp(
                math.log(1 - weight) + log_probs, math.log(weight) + self._log_probs(expecting, text)
            )
        return float(log_probs.sum())

    def _log_probs(self, model: str, text: str) -> np.ndarray:
        return np.array([score for score, _, _ in self._models[model].full_scores(text)]) * math.log(10)

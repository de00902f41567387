"""Linear interpolation of n-gram models."""

from collections.abc import Sequence

import numpy as np

from assistant.language.model import Floats, NgramModel, distinct


def fit_weights(probs: Floats, passes: int = 50) -> Floats:
    """The weights that make held-out text likeliest, by EM. `probs` is (models, held-out words)."""
    weights = np.full(len(probs), 1 / len(probs))
    probs = probs[:, probs.sum(axis=0) > 1e-30]  # a word that no model knows favours none
    for _ in range(passes if probs.size else 0):
        shares = weights[:, None] * probs
        weights = (shares / shares.sum(axis=0)).mean(axis=1)
    return weights


def mix(models: Sequence[NgramModel], weights: Sequence[float]) -> NgramModel:
    """One back-off model, exact for every n-gram that any part lists. The parts share a vocabulary."""
    keys = distinct(*(model.keys for model in models))
    probs = sum(weight * np.exp(model.score(keys)) for model, weight in zip(models, weights, strict=True))
    return NgramModel.normalised(models[0].vocabulary, keys, np.log(probs))

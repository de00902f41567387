"""The voice benchmark's tables and plot."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

_RESAMPLINGS = 10_000


@dataclass(frozen=True)
class Result:
    speaker: str
    errors: list[int]  # by test file
    words: list[int]
    decoding_cpu: float
    notes: dict  # of the learning


def rate(results: list[Result]) -> float:
    return 100 * sum(sum(result.errors) for result in results) / sum(sum(result.words) for result in results)


def interval(before: list[Result], after: list[Result]) -> np.ndarray:
    """95% bounds on the per cent of errors saved. The bootstrap draws speakers, then files within each."""
    random = np.random.default_rng(0)
    errors = np.array([[old.errors, new.errors] for old, new in zip(before, after, strict=True)]).transpose(0, 2, 1)
    speakers, files, _ = errors.shape
    drawn = errors[
        random.integers(speakers, size=(_RESAMPLINGS, speakers, 1)),
        random.integers(files, size=(_RESAMPLINGS, speakers, files)),
    ].sum(axis=(1, 2))
    return np.percentile(100 * (1 - drawn[:, 1] / np.maximum(drawn[:, 0], 1)), [2.5, 97.5])


def tables(rows: dict[str, list[Result]]) -> str:
    """The first row is the one without learning."""
    stock = next(iter(rows.values()))
    summary = [["", "Word errors", "Fewer errors", "95% interval", "Worst speaker, words"]]
    each = [["", *(result.speaker for result in stock)], ["Words", *(sum(result.words) for result in stock)]]
    costs = [["", "CPU s a minute of speech", "Dearest speaker", "Memory, MB", "Decoding, CPU s", "Outcomes"]]
    for title, results in rows.items():
        low, high = interval(stock, results)
        worst = max(sum(new.errors) - sum(old.errors) for old, new in zip(stock, results, strict=True))
        change = [f"{100 * (1 - rate(results) / rate(stock)):.0f}%", f"{low:.0f} to {high:.0f}", f"{worst:+d}"]
        summary.append([title, f"{rate(results):.1f}%", *(["", "", ""] if results is stock else change)])
        each.append([title, *(sum(result.errors) for result in results)])
        decoding, notes = f"{sum(r.decoding_cpu for r in results):.0f}", [result.notes for result in results]
        if results is stock:
            costs.append([title, "", "", "", decoding, ""])
        elif notes[0]:
            attempts = [attempt for note in notes for attempt in note["attempts"] if attempt["grade"] != "shared"]
            outcomes = Counter(a["grade"] if a["outcome"] == "adopted" else a["outcome"] for a in attempts)
            costs.append(
                [
                    title,
                    f"{60 * sum(note['cpu'] for note in notes) / sum(note['speech'] for note in notes):.0f}",
                    f"{max(60 * note['cpu'] / note['speech'] for note in notes):.0f}",
                    f"{max(note['memory'] for note in notes):.0f}",
                    decoding,
                    ", ".join(f"{count} {name.replace('_', ' ')}" for name, count in outcomes.most_common()),
                ]
            )
    return "\n\n".join(map(markdown, (summary, each, costs)))


def markdown(table: list[list]) -> str:
    lines = [table[0], ["---"] * len(table[0]), *table[1:]]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)


def plot(curves: dict[str, list[list[Result]]], path: Path) -> None:
    figure = Figure(figsize=(9, 3.6), layout="constrained")
    for axes, (name, points) in zip(figure.subplots(1, len(curves)), curves.items(), strict=True):
        minutes = np.array([[result.notes.get("speech", 0) / 60 for result in point] for point in points])
        each = axes.plot(
            minutes, [[rate([result]) for result in point] for point in points], color="0.7", linewidth=0.8
        )
        (pooled,) = axes.plot(minutes.mean(1), list(map(rate, points)), "o-", color="#14524F", linewidth=2.5)
        axes.set(title=name, xlabel="Minutes of speech learnt from", ylabel="Word errors, %", ylim=0, xlim=-0.05)
        axes.spines[["top", "right"]].set_visible(False)
        axes.legend([pooled, each[0]], ["All speakers", "Each speaker"], frameon=False)
    path.parent.mkdir(exist_ok=True)
    figure.savefig(path, dpi=110)

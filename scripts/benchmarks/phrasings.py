"""How many crowd-written requests get the right intent, and how many that Hearth does not serve are refused.

It prints totals only, so that nobody who runs it is tempted to write examples from its sentences.
"""

import statistics
import time
from collections import Counter

from assistant.dialogue.understanding import Understanding
from assistant.household import Household
from assistant.paths import Paths
from scripts.benchmarks.common import DATA

UNSERVED = "none"


def main() -> None:
    understanding = Understanding(Household(), Paths.find().encoder)
    if understanding.classifier is None:
        raise SystemExit("The sentence encoder is missing. Run `hearth setup`.")
    counts: dict[str, Counter[str]] = {}
    seconds = []
    for line in (DATA / "phrasings.tsv").read_text(encoding="utf-8").splitlines():
        label, text = line.split("\t")
        started = time.process_time()
        meaning = understanding.understand(text)
        seconds.append(time.process_time() - started)
        right, by_template = meaning.intent == label, meaning.intent is not None and not meaning.guessed
        counts.setdefault(label, Counter()).update(
            lines=1,
            right=int(right),
            right_and_sure=int(right and meaning.sure),
            right_by_template=int(right and by_template),
            wrong_and_sure=int(not right and meaning.intent is not None and meaning.sure),
            refused=int(meaning.intent is None),
        )
    unserved = counts.pop(UNSERVED)
    served: Counter[str] = sum(counts.values(), Counter())
    columns = ["lines", "right", "right_and_sure", "right_by_template", "wrong_and_sure", "refused"]
    print("| intent |", " | ".join(column.replace("_", " ") for column in columns), "|")
    print("| --- " * (len(columns) + 1) + "|")
    for name, row in [*sorted(counts.items()), ("all served", served), (UNSERVED, unserved)]:
        print(f"| {name} |", " | ".join(str(row[column]) for column in columns), "|")
    print(f"\nRight intent: {served['right'] / served['lines']:.1%}")
    print(f"Unserved, refused: {unserved['refused'] / unserved['lines']:.1%}")
    print(f"Unserved, taken as sure: {unserved['wrong_and_sure'] / unserved['lines']:.2%}")
    print(f"Median CPU a sentence: {1000 * statistics.median(seconds):.0f} ms")


if __name__ == "__main__":
    main()

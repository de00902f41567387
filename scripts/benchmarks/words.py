"""What learning words gains, one row a method. Results are kept as they come: delete the folder to start afresh."""

import sys
from functools import partial

import click
import numpy as np
from threadpoolctl import threadpool_limits

from scripts.benchmarks import words_speech as speech
from scripts.benchmarks import words_text as text
from scripts.benchmarks.words_homes import KEPT, PEOPLE, kept

SETS = {"`circle`": PEOPLE, "`topics`": ["topics"], "Both": [*PEOPLE, "topics"]}
TEXTS = {"empty": "No text", PEOPLE[0]: f"`circle`, {PEOPLE[0]}", "topics": "`topics`"}
SECOND_PASSES = {
    "none": "No topics or derived text",
    "named": "Topics by SVM",
    "clusters": "Topics by bisecting k-means and naive Bayes",
    "lda": "Topics by LDA",
    "conjunctive": "Derived text, conjunctive queries",
    "disjunctive": "Derived text, disjunctive queries",
    "neural": "What the product chose, and the neural model",
}


def table(headings, rows):
    for row in [headings, ["---"] * len(headings), *rows]:
        print("|", " | ".join(map(str, row)), "|")
    print(flush=True)


def error_table(heading, systems, sets=SETS, only=None):
    """Against the first system."""
    counts = {name: [speech.errors(groups, texts, only) for groups in sets.values()] for name, texts in systems.items()}
    first = next(iter(counts.values()))
    rows = [
        [
            name,
            *(f"{n / words:.1%} ({n}, {n / base - 1:+.0%})" for (n, words), (base, _) in zip(row, first, strict=True)),
        ]
        for name, row in counts.items()
    ]
    table([heading, *(f"{name}, {words:,} words" for name, (_, words) in zip(sets, first, strict=True))], rows)


def circle():
    results = [kept(f"circle-{person}", lambda person=person: text.circle_rows(person)) for person in PEOPLE]
    means = {name: np.exp(np.mean([np.log(result[name]) for result in results])) for name in results[0]}
    rows = [
        [name, *(f"{result[name]:.1f}" for result in results), f"{mean:.1f}", f"{1 - mean / means['Background']:.1%}"]
        for name, mean in means.items()
    ]
    table(["Model", *PEOPLE, "Mean", "Below the background"], rows)


def topics():
    rows, right, difference = kept("topics", text.topic_rows)
    pooled = rows["`hearth words export`: the pooled model"]
    table(
        ["Model", "Perplexity", "Against the pooled model"],
        [[name, f"{value:.1f}", f"{value / pooled - 1:+.1%}"] for name, value in rows.items()],
    )
    print(f"Right topic first: {right:.1%}. KenLM's largest difference in log10 probability: {difference:.6f}.\n")


def errors():
    error_table(
        "System", {"Stock Vosk": speech.stock, "`transcribe`, words learnt": lambda g: speech.transcribed(g, g)}
    )


def accents():
    systems = {"Stock Vosk": speech.stock}
    for words, title in TEXTS.items():
        systems[f"`transcribe`: {title}"] = partial(speech.transcribed, words=words)
    error_table("System", systems, {"`accents`": ["accents"]})


def voice():
    systems = {
        "Stock Vosk": speech.stock,
        "`transcribe`, nothing learnt": lambda group: speech.transcribed(group, "empty", only=speech.ONE_VOICE),
        "Voice alone": lambda group: speech.transcribed(group, "empty", voiced=True, only=speech.ONE_VOICE),
        "Words alone": lambda group: speech.transcribed(group, group),
        "Voice and words": lambda group: speech.transcribed(group, group, voiced=True, only=speech.ONE_VOICE),
    }
    error_table("System", systems, only=speech.ONE_VOICE)


def methods():
    systems = {"First pass alone": lambda g: [" ".join(found[0].tokens) for found in speech.first_pass(g, g)]}
    systems |= {
        title: lambda g, method=method: speech.with_method(g, method) for method, title in SECOND_PASSES.items()
    }
    error_table("Second pass", systems)


def commands():
    rows = []
    for words, title in TEXTS.items():
        right, count = kept(f"requests-{words}", partial(speech.requests_right, words))
        memory = kept(f"memory-{words}", partial(speech.loaded_megabytes, words))
        rows.append([title, f"{right} of {count}", f"{memory:.0f} MB"])
    table(["Text", "Requests right", "The recogniser's memory"], rows)


def costs():
    sizes = {
        count: kept(f"cost-{count}", lambda count=count: text.cost_of_learning(count)) for count in (10_000, 100_000)
    }
    rows = [
        [f"{count:,}", f"{words:,}", f"{cpu:.0f} s", f"{peak:.0f} MB"] for count, (words, cpu, peak) in sizes.items()
    ]
    table(["Sentences", "Words", "CPU", "Peak memory"], rows)
    slowest = kept("second-pass", speech.second_pass_seconds)
    table(["Second pass", "CPU for a 10 s message"], [[name, f"{cpu:.3f} s"] for name, cpu in slowest.items()])


PARTS = {part.__name__: part for part in (circle, topics, errors, accents, voice, methods, commands, costs)}


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
def main(parts):
    print(f"Results are kept in {KEPT}", file=sys.stderr)
    with threadpool_limits(1):
        for name in parts or PARTS:
            PARTS[name]()


if __name__ == "__main__":
    main()

"""`hearth words`."""

import json
import shutil
from pathlib import Path

import click

from assistant.adaptation.words import folders, keeping
from assistant.adaptation.words.writings import LARGEST, needs_her_name, read_writings
from assistant.cli.inputs import FILE, stored_household
from assistant.core.errors import HearthError, naming_file
from assistant.core.files.reading import read_text
from assistant.core.paths import Paths
from assistant.nlu.text.spoken import to_spoken
from assistant.speech.lm.arpa import write_arpa
from assistant.speech.lm.neural import MODEL, installed
from assistant.speech.lm.personal.classifier import TopicClassifier
from assistant.speech.lm.personal.corpus import Text
from assistant.speech.lm.personal.learnt import LearntWords
from assistant.store.database import open_store
from assistant.store.words import TextKind, set_consent, sources


@click.group()
def words() -> None:
    """Learn her words from text, to understand her messages and reminders better."""


@words.command()
@click.argument("file", type=FILE)
@click.option("--author", metavar="NAME", help="A contact wrote it.")
@click.option("--interactions", type=click.IntRange(0, 10**9), help="How often that contact and she are in touch.")
@click.option("--topic", metavar="NAME", help="It is all about this topic.")
@click.option("--document", is_flag=True, help="It is a document to search.")
@click.option("--me", metavar="NAME", default="", help="Her name in a WhatsApp chat, if Hearth cannot tell.")
@click.pass_obj
def learn(
    paths: Paths, file: Path, author: str | None, interactions: int | None, topic: str | None, document: bool, me: str
) -> None:
    """Learn from plain text or a WhatsApp chat. With no option it is her own. This counts as her consent."""
    if interactions is not None and author is None:
        raise click.UsageError("--interactions needs --author.")
    named = {TextKind.CONTACT: author, TextKind.TOPIC: topic, TextKind.DOCUMENT: file.name if document else None}
    roles = {kind: " ".join(name.split()) for kind, name in named.items() if name is not None}
    if not all(roles.values()) or (roles and me):
        raise click.UsageError("--author and --topic need a name, and --me goes with no other option.")
    if paths.vosk.is_dir():  # text may be given before the models are there
        _check_model(paths)
    household = stored_household(paths)
    writings = [
        writing
        for kind, name in (roles or {TextKind.OWN: ""}).items()
        for writing in read_writings(
            file, household, kind, name, interactions if kind is TextKind.CONTACT else None, me
        )
    ]
    with open_store(paths.store) as store:
        new = keeping.keep(paths, store, writings, file)
    click.echo(f"{file}: {new:,} new of {sum(len(writing.sentences) for writing in writings):,} sentences.", err=True)
    if not roles and needs_her_name(writings):
        writers = ", ".join(writing.name for writing in writings[:20])
        click.echo(f"All were taken as contacts: {writers}. If one is she, run it again with --me NAME.", err=True)


@words.command()
@click.argument("file", type=FILE)
@click.pass_obj
def topic(paths: Paths, file: Path) -> None:
    """Give the three likeliest topics of each line."""
    lines = [line.strip() for line in read_text(file, LARGEST).split("\n")]
    if learnt := _learnt(paths):
        classifier = TopicClassifier.load(learnt.named_classifier)
    else:
        from assistant.speech.lm.personal.topics import named_topics

        classifier = named_topics({}, Text()).classifier
    for line in filter(None, lines):
        click.echo(json.dumps({"text": line, "topics": classifier.best(to_spoken(line))}))


@words.command()
@click.argument("file", type=click.Path(dir_okay=False, writable=True, path_type=Path))
@click.option("--topic", metavar="NAME", help="As it is when the message is about this topic.")
@click.pass_obj
def export(paths: Paths, file: Path, topic: str | None) -> None:
    """Write the dictation model as an ARPA file, before it is pruned for size."""
    from assistant.adaptation.loading import task_for
    from assistant.adaptation.words.export import dictation_model

    if not file.parent.is_dir():
        raise HearthError(f"{file}: there is no such folder")
    model = dictation_model(paths, task_for(stored_household(paths)), _learnt(paths), topic)
    with naming_file(file):
        write_arpa(model, file)


@words.command()
@click.pass_obj
def status(paths: Paths) -> None:
    """Show what has been learnt from whom, and the gain, as JSON. It learns any new text first."""
    with open_store(paths.store) as store:
        kept = [{"kind": s.kind, "name": s.name, "sentences": s.sentences, "words": s.words} for s in sources(store)]
    learnt = _learnt(paths)
    click.echo(json.dumps({"sources": kept, "learnt": learnt and vars(learnt.summary)}, indent=1))


@words.command()
@click.argument("name", required=False)
@click.option("--own", is_flag=True, help="Her own text, imported or spoken.")
@click.option("--all", "everything", is_flag=True, help="Every source, and her consent.")
@click.pass_obj
def forget(paths: Paths, name: str | None, own: bool, everything: bool) -> None:
    """Erase the contact, topic or document of this name, and all that was learnt from it."""
    if bool(name) + own + everything != 1:
        raise click.UsageError("Give one of NAME, --own and --all.")
    with open_store(paths.store) as store:
        doomed = [source for source in sources(store) if everything or source.name.lower() == (name or "").lower()]
        if name and not doomed:
            raise HearthError(f"There is no source called {name!r}. `hearth words status` lists them.")
        if everything:
            set_consent(store, False)
        keeping.forget(paths, store, doomed)
    click.echo(f"Erased {sum(source.sentences for source in doomed):,} sentences.", err=True)


@words.command()
@click.argument("state", type=click.Choice(["on", "off"]))
@click.pass_obj
def neural(paths: Paths, state: str) -> None:
    """Download a neural language model to rescore dictation with, or remove it. Restart Hearth afterwards."""
    if state == "off":
        if (paths.models / MODEL).exists():
            try:
                shutil.rmtree(paths.models / MODEL)
            except PermissionError as error:
                raise HearthError(f"{error.filename} is in use. Close Hearth, and try again.") from error
    elif not installed(paths.models):
        from assistant.cli.setup import ProgressLines
        from assistant.runtime.setup.models import fetch_model
        from assistant.speech.lm.neural.conversion import convert

        fetch_model(paths, MODEL, ProgressLines())
        convert(paths.models / MODEL)
    click.echo(f"Neural rescoring is {state}.", err=True)


def _check_model(paths: Paths) -> None:
    if obstacle := folders.obstacle(paths):
        raise HearthError(obstacle)


def _learnt(paths: Paths) -> LearntWords | None:
    _check_model(paths)
    return folders.current(paths)

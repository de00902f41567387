"""The decoders of one task, and one utterance's way through them."""

import logging
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np

from assistant.core.errors import HearthError
from assistant.core.phrasebook import language_data
from assistant.core.turn import Expecting
from assistant.nlu.text.spoken import to_spoken
from assistant.speech.asr.automaton import Automaton, compile_template
from assistant.speech.asr.choice import (
    Candidate,
    Hypothesis,
    Recognition,
    choose,
    favour_frames,
    rescore,
    with_language,
)
from assistant.speech.asr.decoder import DECOY, FREE, Alternative, Decoder, Search, Word, give_back_memory
from assistant.speech.asr.keywords import Keywords, weigh, worth_trying
from assistant.speech.asr.rescoring import Rescorer
from assistant.speech.asr.safeguards import Safeguards
from assistant.speech.asr.second_opinion import SecondOpinion
from assistant.speech.asr.task import Task, Template
from assistant.speech.asr.whisper.model import LONGEST_SECONDS, Transcription, pieces
from assistant.speech.audio.samples import RATE, Samples
from assistant.speech.enhancement.speaker import Voiceprint
from assistant.speech.lm.personal.learnt import LearntWords

log = logging.getLogger(__name__)

SPOTTER = Search(beam=10, lattice_beam=4, max_active=700, pause=0.5, alternatives=5, thrifty=True)
WIDE_SPOTTER = replace(SPOTTER, beam=11, lattice_beam=6, max_active=1200, alternatives=25)
SPECIFIC = Search(beam=15, lattice_beam=9, max_active=2000, pause=0.3, alternatives=20)
GENERAL = Search(beam=11, lattice_beam=6, max_active=3000, pause=0.3, alternatives=30)
# Past these the speech is no command, and the specific graph's wide lattice would grow faster than she talks.
_MOST_DECOY_WORDS, _MOST_FREE_WORDS = 4, 8
_STEP = RATE * 4 // 10  # samples between looks
_SHORTEST_REHEARD, _LONGEST_RECONSIDERED = RATE // 5, 15 * RATE  # on a longer turn, the reply would come too late
_THINKER = ThreadPoolExecutor(1, "second opinion")


class Recogniser:
    """Each decoder is loaded when it is first needed. With no graphs of ours, the model's own does every job."""

    def __init__(
        self,
        task: Task,
        stock: Path,
        graphs: Path | None,
        acoustic_model: Path | None,
        learnt: LearntWords | None = None,
        neural: Path | None = None,
        second_opinion: Callable[[], SecondOpinion] | None = None,
    ) -> None:
        self.acoustic_model, self.learnt = acoustic_model, learnt
        self.voiceprint: Voiceprint | None = None  # hers, once she has had a lesson
        self.neural_left_out = False
        self.name = task.name
        self.calls = compile_template(task.calls, task.rules)
        self.urgent = compile_template(task.urgent, task.rules)
        self._task, self._stock, self._neural = task, stock, neural
        self._graphs = graphs if graphs and (graphs / "general").exists() else None
        self._load_second_opinion = second_opinion if self._graphs else None

    @property
    def rehears(self) -> bool:
        return self._load_second_opinion is not None

    def leave_out(self, second_opinion: bool = False, neural: bool = False) -> Self:
        """For a slow computer, before it is used."""
        if second_opinion:
            self._load_second_opinion = self.second_opinion = None
        if neural and self._neural:
            self._neural, self.neural_left_out = None, True
            vars(self).pop("rescorer", None)
        return self

    @property
    def own_graphs(self) -> bool:
        return self._graphs is not None

    @cached_property
    def general(self) -> Decoder:
        return Decoder(self._stock, self._graphs and self._graphs / "general", self.acoustic_model, GENERAL)

    @cached_property
    def specific(self) -> Decoder | None:
        return Decoder(self._stock, self._graphs / "specific", self.acoustic_model, SPECIFIC) if self._graphs else None

    @cached_property
    def spotter(self) -> Decoder:
        """Listens for the name and for help. It keeps the stock network, so that it hears anyone."""
        return Decoder(self._stock, self._graphs / "spotter", None, SPOTTER) if self._graphs else self.general

    @cached_property
    def wide_spotter(self) -> Decoder:
        """The same for a voice that breaks in over a television, which is seldom there and is harder to hear."""
        return Decoder(self._stock, self._graphs / "spotter", None, WIDE_SPOTTER) if self._graphs else self.general

    @cached_property
    def rescorer(self) -> Rescorer | None:
        return Rescorer(self._graphs, self.learnt, self._neural) if self._graphs else None

    @cached_property
    def frames(self) -> Automaton:
        """The requests, those with free words too."""
        requests: Template = [{"any": ["", self._task.calls]}, " ", {"any": self._task.sentences[Expecting.REQUEST]}]
        return compile_template(requests, self._task.rules, free_words=True)

    @cached_property
    def second_opinion(self) -> SecondOpinion | None:
        try:
            return self._load_second_opinion() if self._load_second_opinion else None
        except HearthError as error:  # she is still heard, and the check of the models names the damaged one
            log.warning("%s", error)
            return None

    def load(self) -> Self:
        """Loads everything now, so that no request waits for it."""
        _ = self.spotter, self.wide_spotter, self.specific, self.general
        _ = self.rescorer, self.frames, self.second_opinion
        return self

    def is_urgent(self, text: str) -> bool:
        """Whether it holds a call for help."""
        return any(self.urgent.find(text.split()))

    def is_request(self, text: str) -> bool:
        """Whether it fits a template, by more than one word of the template's own."""
        return (self.frames.fixed_words(text.split()) or 0) > 1

    def safeguards(self, first: Recognition, dictated: bool) -> Safeguards:
        learnt = to_spoken(" ".join(self.learnt.summary.names)).split() if self.learnt else []
        return Safeguards(first, {*self._task.names, *learnt}, self._task.name, self.is_urgent, dictated)

    def understand(self, samples: Samples, reconsider: bool = False) -> Recognition:
        """One request, by Vosk alone unless it is to `reconsider`."""
        decoding = Decoding(self, Expecting.REQUEST)
        decoding.feed(samples)
        heard = decoding.finish()
        return decoding.reconsider(heard) if reconsider else heard

    def call_probability(self, samples: Samples) -> float:
        """That the words hold a call for help, by both recognisers together. With no second opinion it is one."""
        if not self.second_opinion:
            return 1
        decoding = Decoding(self, Expecting.REQUEST)
        decoding.feed(samples)
        if not (both := decoding.rehear(decoding.finish())) or not both.text:
            return 1
        return sum(h.probability for h in both.hypotheses if self.is_urgent(h.text))

    def whispered_calls(self, samples: Samples) -> list[str]:
        """The calls for help among Whisper's own readings, which cost a third of `keywords_in`."""
        readings = self.second_opinion.whisper.hear(samples).texts if self.second_opinion else []
        sentences = [reading.split() for reading in readings]
        return [" ".join(words[call.start : call.stop]) for words in sentences for call in self.urgent.find(words)]

    def keywords_in(self, samples: Samples, suggested: Sequence[str] = ()) -> Keywords:
        """By both recognisers together. With no second opinion it finds none."""
        if not self.second_opinion:
            return Keywords()
        decoding = Decoding(self, Expecting.REQUEST)
        decoding.feed(samples)
        return weigh(decoding.with_keywords(decoding.finish(), suggested), self.calls, self.urgent)

    def for_anyone(self) -> "Recogniser | None":
        """The same with the stock network, if this one has hers. It is seldom needed, so the caller lets it go."""
        if self.acoustic_model is None:
            return None
        stock = Recogniser(self._task, self._stock, self._graphs, None)
        stock.specific, stock.rescorer, stock.frames = None, self.rescorer, self.frames
        return stock

    def transcribe(self, samples: Samples) -> Recognition:
        """Open speech, word for word."""
        parts, words, seconds = [], [], 0.0
        for piece in pieces(samples) if self.second_opinion else [samples]:
            decoding = Decoding(self, Expecting.DICTATION, commands=False)
            decoding.feed(piece)
            first = choose(decoding.candidates())
            parts.append(decoding.rehear(first) or first)
            words += [replace(word, start=word.start + seconds, end=word.end + seconds) for word in parts[-1].words]
            seconds += len(piece) / RATE
        if len(parts) == 1:
            return parts[0]
        whole = Hypothesis(" ".join(word.text for word in words), 1)
        return replace(min(parts, key=lambda part: part.confidence), hypotheses=(whole,), words=tuple(words))


class Decoding:
    """One utterance, through the specific graph and the general one side by side."""

    def __init__(self, recogniser: Recogniser, expecting: Expecting, commands: bool = True, message: str = "") -> None:
        self._recogniser, self._expecting, self._message = recogniser, expecting, message
        self._general = recogniser.general.stream()
        self._specific = recogniser.specific.stream() if commands and recogniser.specific else None
        self._fed: list[Samples] = []
        self._heard: list[Candidate] = []
        self.whispers = ""  # Whisper's own best reading
        self._ahead: tuple[int, Future[Transcription]] | None = None  # Whisper's hearing of so many samples

    def feed(self, samples: Samples) -> bool:
        """Whether the audio so far ends in a pause."""
        self._fed.append(samples)
        for begin in range(0, len(samples), _STEP):
            if self._specific:
                self._specific.feed(samples[begin : begin + _STEP])
                words = self._specific.so_far()
                if words.count(DECOY) >= _MOST_DECOY_WORDS or sum(w.endswith(FREE) for w in words) > _MOST_FREE_WORDS:
                    self._specific = None
        return self._general.feed(samples)

    def so_far(self) -> list[str]:
        """The open reading and then, if there is one, the reading as a command. Both are without the wake word."""
        readings = [stream.so_far() for stream in (self._general, self._specific) if stream]
        return [
            self._without_name(" ".join(words))
            for words in readings
            if not any(w.endswith((DECOY, FREE)) for w in words)
        ]

    def candidates(self) -> list[Candidate]:
        return self._candidates(self._general.finish())

    def _candidates(self, general: list[Alternative]) -> list[Candidate]:
        if not self._recogniser.rescorer:
            return [Candidate(alternative, alternative.score) for alternative in general]
        specific = self._specific.finish() if self._specific else []
        self._heard = rescore(specific, general, self._recogniser.rescorer, self._expecting, self._message)
        return self._heard

    def _choose(self, candidates: list[Candidate]) -> Recognition:
        dictated = self._expecting == Expecting.DICTATION
        return choose(candidates if dictated else favour_frames(candidates, self._recogniser.frames))

    def finish(self) -> Recognition:
        general = self._general.finish()
        recognition = self._choose(self._candidates(general))
        silence = next((one for one in general if not self._without_name(" ".join(one.tokens))), None)
        if silence and not self._recogniser.is_urgent(recognition.text):
            # The specific graph has no path for silence, and makes "I have" of a clatter of dishes.
            best = silence is general[0]
            recognition = choose([Candidate(silence, 0)]) if best else replace(recognition, sure=False)
        return self._unnamed(recognition)

    def think_ahead(self) -> None:
        """She has paused. Whisper starts on another thread, so that it is ready if the turn ends here."""
        if (opinion := self._recogniser.second_opinion) and _SHORTEST_REHEARD <= self._length <= _LONGEST_RECONSIDERED:
            if self._ahead:
                self._ahead[1].cancel()
            self._ahead = self._length, _THINKER.submit(opinion.whisper.hear, np.concatenate(self._fed))

    def reconsider(self, first: Recognition) -> Recognition:
        """What `finish` gave, with a second opinion on free words and doubtful turns. A call for help never waits."""
        if not first.text or (first.specific and first.sure) or self._recogniser.is_urgent(first.text):
            return first
        if self._length > _LONGEST_RECONSIDERED or not (second := self.rehear(first)):
            return first
        give_back_memory()
        return self._safeguards(first).settle(self._unnamed(second), self.whispers)

    def rehear(self, first: Recognition) -> Recognition | None:
        """The choice of both recognisers together."""
        pooled = self._pool(first, self._safeguards(first).allows, lambda: ())
        return self._choose(pooled) if pooled else None

    def with_keywords(self, first: Recognition, suggested: Sequence[str]) -> list[Candidate]:
        """The readings of both recognisers, and some that open with a keyword."""

        def tried() -> list[str]:
            return [*suggested, *worth_trying(self._recogniser.name, [first.text, self.whispers])]

        whole = (Word("", 0, self._length / RATE),)  # Vosk may have heard no word in it
        return self._pool(replace(first, words=first.words or whole), lambda _: True, tried)

    def _pool(
        self, first: Recognition, allowed: Callable[[str], bool], suggested: Callable[[], Sequence[str]]
    ) -> list[Candidate]:
        """Where Vosk heard no word Whisper is not asked: it would invent."""
        opinion, rescorer = self._recogniser.second_opinion, self._recogniser.rescorer
        fits = _SHORTEST_REHEARD <= self._length <= LONGEST_SECONDS * RATE
        if not (opinion and rescorer and first.words and fits):
            return []
        samples = np.concatenate(self._fed)
        # Which sound Whisper gets depends on the audio alone, never on the time it took, so a replay hears the same.
        if self._ahead and first.words[-1].end * RATE <= self._ahead[0]:
            hearing = self._ahead[1].result()
        else:
            hearing = opinion.whisper.hear(samples)
        self._ahead, self.whispers = None, next(iter(hearing.texts), "")
        mistrust = self._expecting == Expecting.DICTATION and self._recogniser.acoustic_model is None
        pooled = opinion.pool(samples, hearing, first.words, self._heard, allowed, mistrust, suggested())
        return with_language(pooled, rescorer, self._expecting, self._message)

    @property
    def _length(self) -> int:
        return sum(map(len, self._fed))

    def _safeguards(self, first: Recognition) -> Safeguards:
        return self._recogniser.safeguards(first, self._expecting == Expecting.DICTATION)

    def _unnamed(self, recognition: Recognition) -> Recognition:
        shares: dict[str, float] = {}
        for hypothesis in recognition.hypotheses:
            text = self._without_name(hypothesis.text)
            shares[text] = shares.get(text, 0) + hypothesis.probability
        hypotheses = tuple(Hypothesis(*share) for share in shares.items())
        return replace(recognition, hypotheses=hypotheses, named=hypotheses[0].text != recognition.text)

    def _without_name(self, text: str) -> str:
        words = text.split()
        begin, end = 0, len(words)
        for call in self._recogniser.calls.find(words):
            if call.start == begin:
                begin = call.stop
            elif call.stop == end and self._expecting != Expecting.DICTATION and self._is_vocative(words, call):
                end = call.start
        return " ".join(words[begin:end])

    def _is_vocative(self, words: list[str], call: range) -> bool:
        return words[call.start - 1] not in language_data(__file__)["before_a_noun"]

"""Turns text into sound with a Piper voice."""

import json
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import onnxruntime
from piper import PiperConfig, PiperVoice, SynthesisConfig

from assistant.audio.samples import Samples, to_samples

STRETCH = {"en_US-ljspeech-medium": 1.1, "en_US-john-medium": 1.1, "en_GB-cori-high": 1.1}


class Voice:
    def __init__(self, onnx_path: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.enable_cpu_mem_arena = False
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        config = PiperConfig.from_dict(json.loads(Path(f"{onnx_path}.json").read_bytes()))
        self._piper = PiperVoice(onnxruntime.InferenceSession(onnx_path, options, ["CPUExecutionProvider"]), config)
        self._stretch = STRETCH.get(onnx_path.stem, 1.1)
        self.rate = config.sample_rate

    def synthesise(self, text: str, speed: float = 1) -> Iterator[Samples]:
        """The sound at `self.rate`, in pieces, each as soon as it is ready."""
        for chunk in self._piper.synthesize(text, SynthesisConfig(length_scale=self._stretch / speed)):
            yield to_samples(chunk.audio_float_array * np.float32(0.9))

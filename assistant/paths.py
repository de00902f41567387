"""Where the person's data and the downloaded models live."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import platformdirs

ROOT = Path(__file__).parent.parent


@dataclass(frozen=True)
class Paths:
    home: Path
    models: Path

    @classmethod
    def find(cls, home: Path | None = None, models: Path | None = None) -> Self:
        """HEARTH_HOME and HEARTH_MODELS, or the platform's usual places. A checkout has its own `models/`."""
        data = platformdirs.user_data_path("hearth", appauthor=False)
        usual = ROOT / "models" if (ROOT / "pyproject.toml").exists() else data.with_name("hearth-models")
        return cls(
            (home or Path(os.environ.get("HEARTH_HOME") or data)).expanduser().absolute(),
            (models or Path(os.environ.get("HEARTH_MODELS") or usual)).expanduser().absolute(),
        )

    def make_home(self) -> None:
        self.home.mkdir(mode=0o700, parents=True, exist_ok=True)

    @property
    def store(self) -> Path:
        return self.home / "hearth.db"

    @property
    def graphs(self) -> Path:
        """Decoding graphs built for the household. They can always be built again."""
        return self.home / "graphs"

    @property
    def learnt_voice(self) -> Path:
        """Her own `final.mdl`. It exists only while a learnt voice is in use, and is replaced in one step."""
        return self.home / "voice" / "final.mdl"

    @property
    def vosk(self) -> Path:
        return self.models / "vosk-model-small-en-us-0.15"

    @property
    def encoder(self) -> Path:
        """The folder of the sentence encoder's `model.onnx` and `tokenizer.json`."""
        return self.models / "all-MiniLM-L6-v2"

    def speaking_voice(self, name: str) -> Path:
        """A Piper voice. Its settings lie beside it, with `.json` added."""
        return self.models / "piper" / f"{name}.onnx"

"""Reads audio files."""

import os
import struct
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

import numpy as np
import soundfile
import soxr

from assistant.audio.samples import RATE, Floats, Samples, channel_products, channel_weights, to_samples
from assistant.errors import HearthError

MAX_HOURS = 4
FORMATS = "WAV, FLAC, OGG, Opus, MP3 and AIFF"
BLOCK = 1 << 16


def read_audio(path: Path) -> Samples:
    """The file's sound at 16 kHz in one channel, whatever its own rate and channels."""
    try:
        with path.open("rb") as file:
            _check_container(file)
            with soundfile.SoundFile(file) as sound:
                return _decode(sound)
    except OSError as error:
        raise HearthError(f"{path}: {error.strerror}") from error
    except soundfile.LibsndfileError as error:
        raise HearthError(
            f"{path}: the file is broken or is not audio ({error.error_string.rstrip('.')}). Hearth reads {FORMATS}."
        ) from error
    except ValueError as error:
        raise HearthError(f"{path}: {error}") from error


def _decode(sound: soundfile.SoundFile) -> Samples:
    if sound.frames > MAX_HOURS * 3600 * sound.samplerate:
        raise ValueError(f"the recording is longer than the limit of {MAX_HOURS} hours; split it")
    weights = np.ones(1, np.float32)
    if sound.channels > 1:
        weights = channel_weights(sum(map(channel_products, _blocks(sound)), np.zeros((sound.channels,) * 2)))
    resampler = soxr.ResampleStream(sound.samplerate, RATE, 1)
    parts = [to_samples(resampler.resample_chunk(block @ weights)) for block in _blocks(sound)]
    samples = np.concatenate([*parts, to_samples(resampler.resample_chunk(np.zeros(0, np.float32), last=True))])
    if not len(samples):
        raise ValueError("the recording holds no sound")
    return samples


def _blocks(sound: soundfile.SoundFile) -> Iterator[Floats]:
    if sound.tell():
        sound.seek(0)
    while len(block := sound.read(BLOCK, dtype="float32", always_2d=True)):
        if not np.isfinite(block).all():
            raise ValueError("the file is broken: some of its samples are not numbers")
        yield block


def _check_container(file: BinaryIO) -> None:
    """Finds what libsndfile passes over in silence, or refuses without a useful reason."""
    size = os.fstat(file.fileno()).st_size
    head = file.read(12)
    file.seek(0)
    if not head:
        raise ValueError("the file is empty")
    if head[4:8] == b"ftyp":
        raise ValueError(f"this is an M4A or MP4 file, and Hearth reads {FORMATS}. Convert it: ffmpeg -i FILE new.wav")
    if len(head) == 12 and head[:4] in (b"RIFF", b"FORM"):
        promised = struct.unpack("<I" if head[:4] == b"RIFF" else ">I", head[4:8])[0]
        # A recorder that writes to a pipe cannot know the length, and gives a huge one.
        if size < promised < 0x7FFF0000:
            raise ValueError(f"the file is cut short: it has {size:,} of {promised + 8:,} bytes")

"""Hearth, an offline voice assistant for older people at home."""

import os

# onnxruntime reads this when it is first imported; without it, it reports usage to its makers.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

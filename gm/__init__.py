"""An offline game master that listens and talks.

The public interface is the `gm` command and its JSON events (docs/interface.md).
Every module of this package is internal.
"""

import os

__all__: list[str] = []

# ONNX Runtime would keep an identifier on the disk, and report its use over the network.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

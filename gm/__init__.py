"""An offline game master that listens and talks.

The public interface is the `gm` command and its JSON events (docs/interface.md).
Every module of this package is internal.
"""

__all__: list[str] = []

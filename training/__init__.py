"""Trains the reader of gm/language/reader on examples/. gm itself never imports this."""

"""Where files live, and how those that people write are read."""

from gm.files.folders import SHIPPED, cache_folder, config_folder, data_folder, languages
from gm.files.overrides import read_yaml

__all__ = ["SHIPPED", "cache_folder", "config_folder", "data_folder", "languages", "read_yaml"]

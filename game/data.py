"""Finds the art, sounds and presets that come with the game."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel or an executable has them inside the package, a checkout beside it.
_ROOT = _PACKAGE if (_PACKAGE / "config").is_dir() else _PACKAGE.parent


def data_path(*parts: str) -> Path:
    """A file or folder under `assets` or `config`."""
    return _ROOT.joinpath(*parts)

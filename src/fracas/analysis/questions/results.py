"""What the results of balance, study and gauntlet share."""

from dataclasses import asdict
from typing import Any

from fracas.core.game.description import find_game


class Result:
    """`str()` of one is its verdict."""

    def to_dict(self: Any) -> dict[str, Any]:
        """What its command's `--json` prints."""
        extras = {"verdict": str(self), "notice": find_game(self.game).notice}
        return asdict(self, dict_factory=with_lists) | extras


def with_lists(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """As JSON would give it back."""
    return {key: list(value) if isinstance(value, tuple) else value for key, value in pairs}


def value_text(value: object) -> str:
    """A value as `--vary` takes it."""
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(value_text, value))}]" if value else "none"
    if isinstance(value, dict):
        return f"{{{', '.join(f'{key} = {value_text(each)}' for key, each in value.items())}}}"
    return str(value).lower() if value is None or isinstance(value, bool) else str(value)

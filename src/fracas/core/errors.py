"""What can go wrong through no fault of ours."""


class FracasError(Exception):
    """An error that is meant for the user's eyes, with no traceback."""


class InputError(FracasError, ValueError):
    """A file, name or option that can't be used. Each problem gives its place, cause and fix."""

    def __init__(self, *problems: str, warnings: tuple[str, ...] = ()) -> None:
        super().__init__(*problems)
        self.problems = problems
        self.warnings = warnings

    def __str__(self) -> str:
        return "\n".join(self.problems)

    def at(self, place: str) -> "InputError":
        """The same problems, each preceded by where it was found."""
        return InputError(*(f"{place}: {problem}" for problem in self.problems))


class Stopped(FracasError):
    """Work was called off, and had nothing to show yet."""


class IllegalAction(FracasError):
    """An action that the rules forbid. The message gives the rule, and nothing has changed."""

    forceable = False


class AgainstTheRules(IllegalAction):
    """One that could be carried out all the same, if the GM said so."""

    forceable = True

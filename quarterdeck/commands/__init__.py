"""One module a command, each with `HELP`, `add_arguments(parser)` and `run(args)`.

All are imported to build the help text, so one that needs Django imports it inside `run`.
"""

from rulebook.refusal import Refusal


class Unreadable(Refusal):
    """Input that a command cannot read."""

"""One module a command, each with `HELP`, `add_arguments(parser)` and `run(args)`.

All are imported to build the help text, so one that needs Django imports it inside `run`.
"""

import os

from rulebook.refusal import Refusal


class Unreadable(Refusal):
    """Input that a command cannot read."""


def open_installation() -> None:
    """Sets Django up, for a command that works on the database and then ends."""
    import django
    from django.conf import settings

    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "quarterdeck.settings")
    # With no pool it has one connection, and a server that is away is named at once.
    settings.DATABASES["default"]["OPTIONS"].pop("pool", None)
    django.setup()

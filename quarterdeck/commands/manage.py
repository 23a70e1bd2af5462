import argparse
import os

HELP = "Run one of Django's management commands."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("words", nargs=argparse.REMAINDER)


def run(args: argparse.Namespace) -> int:
    from django.core.management import execute_from_command_line

    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "quarterdeck.settings")
    execute_from_command_line(["quarterdeck manage", *args.words])
    return 0

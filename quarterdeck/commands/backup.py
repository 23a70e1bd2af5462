import argparse
from pathlib import Path

from quarterdeck.commands import open_installation
from rulebook.refusal import Refusal

HELP = "Write the whole installation to one file. The server may be running."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("--overwrite", action="store_true", help="replace FILE if it exists")


def run(args: argparse.Namespace) -> int:
    path: Path = args.file
    if path.exists() and not path.is_file():
        raise Refusal(f"{path} is not a file. Name one, such as backup.zip.")
    if path.exists() and path.stat().st_size and not args.overwrite:
        raise Refusal(f"{path} exists. Add --overwrite to replace it.")
    open_installation()
    from quarterdeck import backups

    backups.back_up(path)
    print(f"Backed up to {path}.")
    return 0

import argparse
from pathlib import Path

from quarterdeck.commands import open_installation

HELP = "Put a backup in place of the whole installation. Stop the server first."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("--overwrite", action="store_true", help="replace the data that is here")


def run(args: argparse.Namespace) -> int:
    open_installation()
    from quarterdeck import backups

    kept = backups.restore(args.file, overwrite=args.overwrite)
    print(f"Restored {args.file}." + (f" What was here is in {kept}." if kept else ""))
    return 0

"""Runs a command on each Objective-C source of examples/ and bench/, with and without --optimize.

  each_program.py FOLDER... --run COMMAND...
"""

import argparse
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[4]
# GNUstep's headers need not be installed.
LEFT_OUT = ROOT / "examples/gnustep"
WITHOUT_ARC = ROOT / "examples/calculator.m"


def flags_of(source: Path) -> list[str]:
    if source.is_relative_to(ROOT / "examples"):
        folders = sorted({header.parent.relative_to(source.parent) for header in source.parent.rglob("*.h")})
        return [*([] if source == WITHOUT_ARC else ["-fobjc-arc"]), *(f"-I{folder}" for folder in folders)]
    listed = source.parent / "flags"
    return ["-I..", *(listed.read_text().split() if listed.exists() else [])]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+")
    parser.add_argument("--run", nargs=argparse.REMAINDER, required=True)
    arguments = parser.parse_args()
    found = sorted(source for folder in arguments.folders for source in (ROOT / folder).rglob("*.m"))
    failed = not found
    for source in (source for source in found if not source.is_relative_to(LEFT_OUT)):
        for options in list[str](), ["--optimize"]:
            print(source.relative_to(ROOT), *options, flush=True)
            command = [*arguments.run, *options, source.name, "--", *flags_of(source)]
            failed |= subprocess.run(command, cwd=source.parent, check=False).returncode != 0
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())

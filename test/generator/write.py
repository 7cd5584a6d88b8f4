"""Writes generated programs into a folder, as arc.m or arc.mm, and manual.m. They need -I for the folder `support`."""

import argparse
from pathlib import Path

import batches
import languages


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    languages.add_option(parser)
    parser.add_argument("--first", type=int, default=1, help="the first seed (default: 1)")
    parser.add_argument("--count", type=int, default=100, help="how many programs (default: 100)")
    arguments = parser.parse_args()
    seeds = range(arguments.first, arguments.first + arguments.count)
    language = languages.LANGUAGES[arguments.language]
    batches.write(arguments.folder, language, [language.generate(seed) for seed in seeds])


if __name__ == "__main__":
    main()

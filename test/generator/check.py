"""Builds generated programs with each compiler given, runs them, and compares each trace with the right one."""

import argparse
import os
import shutil
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import batches
import languages


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cc", action="append", required=True, help="a compiler's command with its flags; repeatable")
    languages.add_option(parser)
    parser.add_argument("--first", type=int, default=1, help="the first seed (default: 1)")
    parser.add_argument("--count", type=int, default=5000, help="how many programs (default: 5000)")
    parser.add_argument("--batch", type=int, default=100, help="programs in one executable (default: 100)")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="batches at a time (default: one a core)")
    options = parser.parse_args()
    if options.first < 0 or min(options.count, options.batch, options.jobs) < 1:
        parser.error("--first must not be negative, and --count, --batch and --jobs must be positive")

    work = Path(tempfile.mkdtemp(prefix="generated-"))
    language = languages.LANGUAGES[options.language]
    compilers = [batches.Compiler(cc, language, work / f"support-{index}") for index, cc in enumerate(options.cc)]
    for compiler in compilers:
        if errors := compiler.build_support():
            print(f"the support code does not build: {errors}")
            shutil.rmtree(work)
            return 1
    seeds = range(options.first, options.first + options.count)
    groups = [seeds[start : start + options.batch] for start in range(0, len(seeds), options.batch)]
    with ProcessPoolExecutor(options.jobs) as pool:
        failures = sum(pool.map(partial(batches.check, work, language, compilers), groups))
    print(f"{len(seeds) - failures} of {len(seeds)} programs agree")
    if failures:
        print(f"The rest are in {work}")
        return 1
    shutil.rmtree(work)
    return 0


if __name__ == "__main__":
    sys.exit(main())

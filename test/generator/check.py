"""Builds generated programs with each compiler given, runs them, and compares each trace with the right one."""

import argparse
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from itertools import zip_longest
from pathlib import Path

from programs import Generated, generate

SUPPORT = Path(__file__).resolve().parent / "support"
# Without the second flag, ARC may leak when an exception passes.
ARC_FLAGS = ["-fobjc-arc", "-fobjc-arc-exceptions"]
SECONDS_PER_PROGRAM = 20


def write_batch(folder: Path, programs: list[Generated]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, uses_arc in ("arc.m", True), ("manual.m", False):
        sources = [program.source for program in programs if program.uses_arc == uses_arc]
        (folder / name).write_text("\n".join(['#import "Node.h"', *sources]))
    declarations = "".join(f"void runP{program.seed}(unsigned);\n" for program in programs)
    table = ", ".join(f"runP{program.seed}" for program in programs)
    (folder / "table.c").write_text(f"{declarations}void (*const programs[])(unsigned) = {{{table}}};\n")


def build(folder: Path, compiler: list[str]) -> str | None:
    """Returns the errors, if there are any."""
    compile_ = [*compiler, "-w", f"-I{SUPPORT}", "-c"]
    for command in (
        [*compile_, *ARC_FLAGS, "arc.m"],
        [*compile_, "manual.m", "table.c", str(SUPPORT / "Node.m")],
        [*compiler, "-w", "arc.o", "manual.o", "table.o", "Node.o", "-o", "batch"],
    ):
        result = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace", check=False)
        if result.returncode:
            return f"{shlex.join(command)}\n{result.stderr[:2000]}"
    return None


def difference(program: Generated, command: list[str]) -> str | None:
    try:
        result = subprocess.run(command, capture_output=True, text=True, timeout=SECONDS_PER_PROGRAM, check=False)
    except subprocess.TimeoutExpired:
        return "does not end"
    for number, (line, text) in enumerate(zip_longest(program.trace, result.stdout.splitlines()), 1):
        if line is None or text is None or not line.allows(text):
            return f"line {number} is '{text or ''}', and should be '{line or ''}' (status {result.returncode})"
    return f"status {result.returncode}: {result.stderr[:2000]}" if result.returncode else None


def check_batch(folder: Path, seeds: range, compilers: list[str]) -> set[int]:
    """Returns the seeds that fail. Their files stay in the folder."""
    programs = [generate(seed) for seed in seeds]
    write_batch(folder, programs)
    failed: set[int] = set()
    for compiler in compilers:
        if errors := build(folder, shlex.split(compiler)):
            print(f"seeds {seeds[0]} to {seeds[-1]} do not build: {errors}", flush=True)
            failed.update(seeds)
            continue
        for index, program in enumerate(programs):
            if found := difference(program, [str(folder / "batch"), str(index)]):
                print(f"seed {program.seed} differs under {compiler}: {found}", flush=True)
                (folder / f"{program.seed}.trace").write_text("".join(f"{line}\n" for line in program.trace))
                failed.add(program.seed)
    if not failed:
        shutil.rmtree(folder)
    return failed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cc", action="append", required=True, help="a compiler's command with its flags; repeatable")
    parser.add_argument("--first", type=int, default=1, help="the first seed (default: 1)")
    parser.add_argument("--count", type=int, default=5000, help="how many programs (default: 5000)")
    parser.add_argument("--batch", type=int, default=25, help="programs in one executable (default: 25)")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="batches at a time (default: one a core)")
    options = parser.parse_args()
    if options.first < 0 or min(options.count, options.batch, options.jobs) < 1:
        parser.error("--first must not be negative, and --count, --batch and --jobs must be positive")

    work = Path(tempfile.mkdtemp(prefix="generated-"))
    seeds = range(options.first, options.first + options.count)
    batches = [seeds[start : start + options.batch] for start in range(0, len(seeds), options.batch)]
    with ThreadPoolExecutor(options.jobs) as pool:
        failures = sum(map(len, pool.map(lambda batch: check_batch(work / str(batch[0]), batch, options.cc), batches)))
    print(f"{len(seeds) - failures} of {len(seeds)} programs agree")
    if failures:
        print(f"The rest are in {work}")
        return 1
    work.rmdir()
    return 0


if __name__ == "__main__":
    sys.exit(main())

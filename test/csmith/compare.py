"""Gives Csmith's C programs to a compiler as .m files, and compares each checksum with gcc's."""

import argparse
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

FLAGS = ["-w", "-I/usr/include/csmith"]
# Csmith does not promise that a program ends. Nearly all that do take milliseconds.
SECONDS_UNDER_GCC = 2
SECONDS_UNDER_TEST = 60


def checksum(compiler: list[str], source: Path, seconds: int) -> str:
    program = source.with_suffix("")
    subprocess.run([*compiler, *FLAGS, source, "-o", program], check=True)
    return subprocess.run([program], capture_output=True, text=True, timeout=seconds, check=True).stdout


def compare(seed: int, compiler: list[str], folder: Path) -> str:
    plain, objective = folder / f"{seed}.c", folder / f"{seed}.m"
    subprocess.run(["csmith", "--seed", str(seed), "--max-funcs", "4", "--output", plain], cwd=folder, check=True)
    try:
        expected = checksum(["gcc"], plain, SECONDS_UNDER_GCC)
    except subprocess.TimeoutExpired:
        return "endless"
    shutil.copy(plain, objective)
    try:
        found = checksum(compiler, objective, SECONDS_UNDER_TEST)
    except subprocess.SubprocessError as error:
        found = str(error)
    if found == expected and found.startswith("checksum"):
        return "same"
    print(f"{objective}: '{found.strip()}' should be '{expected.strip()}'", flush=True)
    return "different"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cc", required=True, help="the compiler's command with its flags")
    parser.add_argument("--first", type=int, default=1, help="the first seed (default: 1)")
    parser.add_argument("--count", type=int, default=500, help="how many programs (default: 500)")
    options = parser.parse_args()

    work = Path(tempfile.mkdtemp(prefix="csmith-"))
    results: Counter[str] = Counter()
    for seed in range(options.first, options.first + options.count):
        folder = work / str(seed)
        folder.mkdir()
        result = compare(seed, shlex.split(options.cc), folder)
        results[result] += 1
        if result != "different":
            shutil.rmtree(folder)
    print(f"{results['same']} agree, {results['different']} differ, {results['endless']} do not end under gcc")
    if not results["different"]:
        work.rmdir()
    return int(results["different"] > 0 or not results["same"])


if __name__ == "__main__":
    sys.exit(main())

"""Builds many programs into one executable, and compares the trace of each with the right one."""

import re
import shlex
import shutil
import subprocess
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path

from languages import Language
from programs import Generated

SUPPORT = Path(__file__).resolve().parent / "support"
# Without the second flag, ARC may leak when an exception passes.
ARC_FLAGS = ["-fobjc-arc", "-fobjc-arc-exceptions"]
CXX_STANDARD = re.compile(r"-std=\w+\+\+")
SECONDS_PER_PROGRAM = 20


@dataclass(frozen=True)
class Compiler:
    command: str
    language: Language
    support: Path  # the folder for its object files of the language's support sources

    def run(self, folder: Path, *arguments: str) -> str | None:
        """Returns the errors, if there are any."""
        # A C++ standard is an error for the files in Objective-C.
        is_cxx = any(argument.endswith(".mm") for argument in arguments)
        words = [word for word in shlex.split(self.command) if is_cxx or not CXX_STANDARD.match(word)]
        command = [*words, "-w", f"-I{SUPPORT}", *arguments]
        result = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace", check=False)
        return f"{shlex.join(command)}\n{result.stderr[:2000]}" if result.returncode else None

    def build_support(self) -> str | None:
        self.support.mkdir()
        return self.run(self.support, "-c", *(str(SUPPORT / name) for name in self.language.support))

    def build(self, folder: Path) -> str | None:
        support = map(str, sorted(self.support.glob("*.o")))
        return (
            self.run(folder, "-c", *ARC_FLAGS, self.language.arc_file)
            or self.run(folder, "-c", "manual.m")
            or self.run(folder, "arc.o", "manual.o", *support, *self.language.libraries, "-o", "batch")
        )


def write(folder: Path, language: Language, programs: list[Generated]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    declarations = "".join(f"void runP{program.seed}(unsigned);\n" for program in programs)
    names = ", ".join(f"runP{program.seed}" for program in programs)
    table = f"{declarations}void (*const programs[])(unsigned) = {{{names}}};\n"
    files = (language.arc_file, language.header, True, ""), ("manual.m", "Node.h", False, table)
    for name, header, uses_arc, ending in files:
        sources = [program.sources[uses_arc] for program in programs if uses_arc in program.sources]
        (folder / name).write_text("\n".join([f'#import "{header}"', *sources, ending]))


def difference(program: Generated, command: list[str]) -> str | None:
    try:
        result = subprocess.run(command, capture_output=True, text=True, timeout=SECONDS_PER_PROGRAM, check=False)
    except subprocess.TimeoutExpired:
        return "does not end"
    for number, (line, text) in enumerate(zip_longest(program.trace, result.stdout.splitlines()), 1):
        if line is None or text is None or not line.allows(text):
            return f"line {number} is '{text or ''}', and should be '{line or ''}' (status {result.returncode})"
    return f"status {result.returncode}: {result.stderr[:2000]}" if result.returncode else None


def faults(folder: Path, programs: list[Generated], compiler: Compiler) -> list[tuple[Generated, str]]:
    """A batch that does not build is halved until the programs at fault stand alone."""
    write(folder, compiler.language, programs)
    if errors := compiler.build(folder):
        if len(programs) == 1:
            return [(programs[0], f"does not build: {errors}")]
        middle = len(programs) // 2
        return faults(folder, programs[:middle], compiler) + faults(folder, programs[middle:], compiler)
    results = [(each, difference(each, [str(folder / "batch"), str(index)])) for index, each in enumerate(programs)]
    return [(program, f"differs under {compiler.command}: {found}") for program, found in results if found]


def check(work: Path, language: Language, compilers: list[Compiler], seeds: range) -> int:
    """Returns how many seeds fail. Each leaves its sources and its right trace in a folder of its own."""
    programs, folder = [language.generate(seed) for seed in seeds], work / f"batch-{seeds[0]}"
    failed = set()
    for compiler in compilers:
        for program, fault in faults(folder, programs, compiler):
            print(f"seed {program.seed} {fault} [{program.features}]", flush=True)
            failed.add(program.seed)
            write(work / str(program.seed), language, [program])
            (work / str(program.seed) / "trace").write_text("".join(f"{line}\n" for line in program.trace))
    shutil.rmtree(folder)
    return len(failed)

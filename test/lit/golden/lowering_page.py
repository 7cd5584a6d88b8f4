"""Prints docs/lowering.md with each example copied afresh from its golden test, or rewrites it with --write.

An example is a line `<!-- golden: NAME -->`. The two code blocks after it are NAME's source and its lowering.
"""

import re
import sys
from pathlib import Path

GOLDENS = Path(__file__).resolve().parent
PAGE = GOLDENS.parents[2] / "docs/lowering.md"
EXAMPLE = re.compile(r"^<!-- golden: (\S+) -->\n(?:\n```\w+\n.*?^```\n){0,2}", re.MULTILINE | re.DOTALL)


def example(marker: re.Match[str]) -> str:
    name = marker[1]
    source = (GOLDENS / f"{name}.m").read_text()
    lowered = (GOLDENS / f"{name}.c.golden").read_text()
    return f"<!-- golden: {name} -->\n\n```objc\n{source}```\n\n```c\n{lowered}```\n"


def main() -> None:
    page = PAGE.read_text()
    missing = {source.stem for source in GOLDENS.glob("*.m")} - set(EXAMPLE.findall(page))
    if missing:
        sys.exit(f"{PAGE.name} needs a line <!-- golden: NAME --> for: {', '.join(sorted(missing))}")
    page = EXAMPLE.sub(example, page)
    if sys.argv[1:] == ["--write"]:
        PAGE.write_text(page)
    else:
        sys.stdout.write(page)


if __name__ == "__main__":
    main()

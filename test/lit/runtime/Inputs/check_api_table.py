"""Compares the API tables (first argument) with a list of exported symbols (second)."""

import re
import sys
from pathlib import Path


def names(document: str, heading: str, column: int) -> set[str]:
    section = document.split(f"## {heading}\n")[1].split("\n## ")[0]
    cells = [row.split("|")[column] for row in section.splitlines() if row.startswith("|")]
    return set(re.findall(r"`(\w+)`", " ".join(cells)))


def main() -> None:
    document, symbols = (Path(argument).read_text() for argument in sys.argv[1:])
    exported = {name for name in symbols.split() if not name.startswith(("ub_", "OBJC_"))}
    listed = names(document, "Exported", 2)
    faults = {
        "exported but not listed": exported - listed,
        "listed but not exported": listed - exported,
        "listed as absent but exported": names(document, "Absent", 1) & exported,
    }
    sys.exit("\n".join(f"{fault}: {sorted(found)}" for fault, found in faults.items() if found) or None)


if __name__ == "__main__":
    main()

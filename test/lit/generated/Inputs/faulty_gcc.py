#!/usr/bin/env python3
"""gcc, after it plants the fault that $FAULT names in the lowered C of arc.m."""

import os
import re
import sys
from pathlib import Path

FAULTS = {
    "missing-release": (r"\bUB_OWNED\b", ""),
    "missing-retain": (r"\bub_retain\(", "("),
    "pool-left-open": (r"\bUB_POP_AT_EXIT\b", ""),
    "super-from-the-object": (r"\bUB_SUPER\(self, \w+\)", "UB_SUPER(self, object_getClass(self))"),
    "handler-takes-any-class": (r"\bub_caught_instance_of\(", "1 | ub_caught_instance_of("),
    "exception-swallowed": (r"\bub_rethrow\(\)", "(void)0"),
}

for argument in sys.argv[1:]:
    if argument.endswith("/arc.m.c"):
        pattern, replacement = FAULTS[os.environ["FAULT"]]
        text, count = re.subn(pattern, replacement, Path(argument).read_text())
        if not count:
            sys.exit(f"the lowered C has no {pattern}")
        Path(argument).write_text(text)
os.execvp("gcc", ["gcc", *sys.argv[1:]])

"""The lit suite. source_tests.py describes the kinds of test.

Parameters, given as `--param name=value`:
  cc_flags=...      more flags for every use of unbracket-cc, such as -fsanitize=address
  update_goldens=1  rewrite the golden files, as scripts/update-goldens does
  target=TRIPLE     build for a triple that scripts/cross has prepared, and run only the tests that suit that
  emulator=...      the command that runs its programs, which a RUN line writes as %run
  build=...         the build folder, when lit is given paths in the source tree; build/ by default
"""

import os
import shlex
import sys
from pathlib import Path
from typing import Any

config: Any = globals()["config"]
lit_config: Any = globals()["lit_config"]
suite = Path(__file__).resolve().parent


def configure() -> None:
    sys.path.insert(0, str(suite))
    from source_tests import SourceTests, Target

    build = Path(config.build_folder)
    triple = lit_config.params.get("target")
    foreign = Target.built_in(build, triple) if triple else None
    config.name = "unbracket"
    # Those two uses build only the products, and lower nothing that a plain run does not.
    checks_names = not {"update_goldens", "cc_flags"} & set(lit_config.params)
    config.test_format = SourceTests("update_goldens" in lit_config.params, checks_names, foreign)
    config.suffixes = [".m", ".mm", ".test"]
    config.excludes = ["Inputs", "parts"]
    config.test_source_root = str(suite)
    config.test_exec_root = str(build / (triple or "") / "test/lit")
    config.environment["PATH"] = os.pathsep.join([config.llvm_tools_folder, config.environment["PATH"]])
    config.environment["PKG_CONFIG_PATH"] = str(build / "lib/pkgconfig")
    # Programs must find the runtime by themselves.
    config.environment.pop("LD_LIBRARY_PATH", None)

    compiler = shlex.quote(str(build / "bin/unbracket-cc"))
    if triple:
        config.available_features |= {"foreign", "foundation" if foreign and foreign.has_foundation else "runtime-only"}
        compiler += f" --target={triple}"
    config.substitutions += [
        ("%foreign", triple or ""),
        ("%run", lit_config.params.get("emulator", "env")),
        ("%unbracket", shlex.quote(str(build / "bin/unbracket"))),
        ("%check-output", shlex.quote(str(build / "test/check-output"))),
        ("%cc", f"{compiler} {lit_config.params.get('cc_flags', '')}".strip()),
        ("%build", shlex.quote(str(build))),
    ]


if hasattr(config, "build_folder"):
    configure()
else:
    build_folder = Path(lit_config.params.get("build", suite.parents[1] / "build")).resolve()
    lit_config.load_config(config, str(build_folder / "test/lit/lit.site.cfg.py"))

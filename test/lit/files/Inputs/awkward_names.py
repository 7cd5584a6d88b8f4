"""awkward_names.py COMPILER...: a source's path stays text in comments, #line and __FILE__."""

import os
import subprocess
import sys
from pathlib import Path

SOURCE = """#import <objc/NSObject.h>
#import "Shelf.h"
#include <stdio.h>
#define WHERE(receiver) [receiver print:__FILE__ line:__LINE__]
@implementation Shelf
+ (void)print:(const char *)file line:(int)line { printf("%s:%d\\n", file, line); }
@end
int main(void) {
  WHERE(Shelf);
  ^{ printf("%s:%d\\n", __FILE__, __LINE__); }();
}
"""
HEADER = "@interface Shelf : NSObject\n+ (void)print:(const char *)file line:(int)line;\n@end\n"
NAMES = [b"with space", b"\"double\" 'single'", b"back\\slash\\", b"star*/*slash", b"what??/next", b"new\nline"]
NAMES += [b"%s $HOME `id` a=b", "货架".encode(), "café".encode("latin-1")]

failed = False
for name in NAMES:
    path = name + b"/" + name.replace(b"/", b"") + b".m"
    source = Path(os.fsdecode(path))
    source.parent.mkdir(parents=True)
    source.write_text(SOURCE)
    (source.parent / "Shelf.h").write_text(HEADER)
    built = subprocess.run([*sys.argv[1:], "-g", source, "-I", source.parent, "-o", "program"], check=False)
    output = b"" if built.returncode else subprocess.check_output("./program")
    if output != b"%s:9\n%s:10\n" % (path, path):
        print(f"{path!r} gives {output!r}")
        failed = True
sys.exit(failed)

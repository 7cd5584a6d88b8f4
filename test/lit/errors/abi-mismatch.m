// C that was lowered for another ABI version does not compile, and an object built for one does not load.
// RUN: %unbracket %s -o %t.c
// RUN: gcc -fsyntax-only -I%build/include %t.c
// RUN: sed -E 's/UB_REQUIRE_ABI\([0-9]+\)/UB_REQUIRE_ABI(0)/' %t.c > %t.old.c
// RUN: not gcc -fsyntax-only -I%build/include %t.old.c 2>&1 | FileCheck %s
// CHECK: error: {{.*}}lowered for another ABI version
//
// RUN: sed "s/= UB_ABI_VERSION/= 0/" %t.c > %t.stale.c
// RUN: %cc %t.stale.c -o %t
// RUN: not --crash %t 2>&1 | FileCheck %s --check-prefix=LOAD
// LOAD: lowered for ABI version 0, but this runtime has version
//
// RUN: echo 'void ub_register_image(); int main(void) { ub_register_image(); }' | gcc -c -xc - -o %t.first.o
// RUN: not %cc %t.first.o -o %t 2>&1 | FileCheck %s --check-prefix=LINK
// LINK: lowered for ABI version 1, but this runtime has a later one
#import <objc/NSObject.h>

int main(void) { return [NSObject new] == nil; }

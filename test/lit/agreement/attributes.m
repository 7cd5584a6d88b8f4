// Attributes in each spelling: kept, renamed or dropped.
// FLAGS: -fdeclspec
// WITH: parts/linkage.m
#include "parts/show.h"

extern int absent(void) __attribute__((weak_import));
[[clang::weak_import]] extern int missing;
extern int own(void) __attribute__((internal_linkage, nodebug));
int own(void) { return 1; }
__attribute__((internal_linkage)) int counter = 10, second = 11;
int other(void);

enum __attribute__((flag_enum, enum_extensibility(open))) Flags { First = 1 };
struct [[gnu::packed, clang::annotate("wire")]] Wire { char tag; int value; };
struct __attribute__((packed)) Late;
struct Late { char tag; int value; };
__declspec(align(32)) int wide;
__declspec(thread) int mine;
__declspec(noinline noalias) int __cdecl three(void) { return 3; }
[[clang::optnone, gnu::noinline]] static int four(void) { return 4; }
static int pick(int n) __attribute__((overloadable, enable_if(n == 1, ""))) { return n * 100; }
static int pick(int n) __attribute__((overloadable)) { return n; }

int main(void) {
  SHOW(absent == 0);
  SHOW(&missing == 0);
  SHOW(own() + counter + second);
  SHOW(other());
  SHOW(sizeof(struct Wire));
  SHOW(sizeof(struct Late));
  SHOW(__alignof__(wide));
  SHOW(pick(1) + pick(2));
  switch (three() + mine) {
  case 3:
    SHOW(First);
    [[gnu::fallthrough]];
  default:
    SHOW(four());
  }
}

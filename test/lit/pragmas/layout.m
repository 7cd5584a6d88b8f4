// Pragmas that change a layout mean what they do to clang.
#include "parts/order.h"
#include "parts/wire.h"
#include <stdio.h>
#include <string.h>

#define WIRE 1
#define PACKED(n) _Pragma("pack(push, WIRE)") struct n { char a; int b; }; _Pragma("pack(pop)")
#pragma pack(push, WIRE) /* a comment
                            of two lines */
struct A { char a; int b; };
#pragma options align=natural
struct B { char a; int b; };
#pragma options align=reset
struct C { char a; int b; };
#pragma pack(pop, 2)
struct D { char a; int b; };
#pragma pack()
#pragma align=packed
struct E { char a; int b; };
#pragma align=reset
#pragma pack(push, outer, 2)
#pragma pack(push, \
             1)
#pragma pack(pop, outer)
struct F { char a; int b; };
PACKED(G)
#pragma ms_struct off

int main(void) {
  printf("%zu %zu %zu %zu %zu %zu %zu %zu\n", sizeof(struct A), sizeof(struct B), sizeof(struct C), sizeof(struct D),
         sizeof(struct E), sizeof(struct F), sizeof(struct G), sizeof(struct InHeader));
  struct Ordered ordered = {1};
  int plain;
  memcpy(&plain, (char *)&ordered, sizeof plain);
  printf("%d\n", plain);
}

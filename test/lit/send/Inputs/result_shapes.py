"""Prints a program that returns structs and unions of many shapes from a method, and compares what arrives."""

import itertools

MEMBERS = [
    "char {}", "long {}", "float {}", "double {}", "long double {}", "Widest {}", "_Complex float {}",
    "_Complex long double {}", "float {}[3]", "char {}[17]", "int {} : 5", "Quadruple {}",
    "float {} __attribute__((vector_size(16)))",
]
KINDS = ["struct", "union", "struct __attribute__((packed))"]
SHAPES = [
    (kind, members)
    for kind in KINDS
    for count in (1, 2)
    for members in itertools.combinations_with_replacement(MEMBERS, count)
]

# With three members, the order and the nesting decide.
SHAPES += [("union", members) for members in itertools.permutations(["long double {}", "float {}[2]", "int {}[3]"])]
SHAPES += [("union", ("long double {}", "struct {{ float x; int y[3]; }} {}"))]

print("""#import <objc/NSObject.h>
#include <fenv.h>
#include <stdio.h>
#include <string.h>

#ifdef __SIZEOF_INT128__
typedef __int128 Widest;
#else
typedef long long Widest;
#endif
#ifdef __x86_64__
typedef __float128 Quadruple;
#else
typedef struct { float x __attribute__((aligned(32))); } Quadruple; // RISC-V returns it in a register
#endif

// Every type here reads 0xC1 bytes as an ordinary value. Only the first byte is sure not to be padding.
#define FIRST_BITS(address) (*(unsigned char *)(address) & (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? 0xF8 : 0x1F))
static int isC1(void *value) { return FIRST_BITS(value) == FIRST_BITS("\\xC1"); }
static int isZero(void *value) { return FIRST_BITS(value) == 0; }
#define CHECK(Shape, text) \\
  @interface NSObject (Shape) + (Shape)make##Shape:(int)byte; @end \\
  @implementation NSObject (Shape) \\
  + (Shape)make##Shape:(int)byte { Shape value; memset(&value, byte, sizeof value); return value; } \\
  @end \\
  static void check##Shape(Class none) { \\
    Shape sent = [NSObject make##Shape:0xC1], zero = [none make##Shape:0xC1]; \\
    if (!isC1(&sent) || !isZero(&zero) || fetestexcept(FE_INVALID)) puts("wrong: " text); \\
  }
""")
for index, (kind, members) in enumerate(SHAPES):
    fields = " ".join(member.format(name) + ";" for member, name in zip(members, "abc"))
    print(f'typedef {kind} {{ {fields} }} Shape{index};\nCHECK(Shape{index}, "{kind} {fields}")')
print("int main(void) {")
for index in range(len(SHAPES)):
    print(f"  checkShape{index}(Nil);")
print(f'  puts("checked {len(SHAPES)} shapes");\n}}')

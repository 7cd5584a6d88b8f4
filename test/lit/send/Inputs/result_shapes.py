"""Prints a program that returns structs and unions of many shapes from a method, and compares what arrives."""

import itertools

MEMBERS = [
    "char {}", "long {}", "float {}", "double {}", "long double {}", "__int128 {}", "_Complex float {}",
    "_Complex long double {}", "float {}[3]", "char {}[17]", "int {} : 5", "__float128 {}",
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

// Every type here reads 0xC1 bytes as an ordinary value. Only the first byte is sure not to be padding.
#define CHECK(Shape, text) \\
  @interface NSObject (Shape) + (Shape)make##Shape:(int)byte; @end \\
  @implementation NSObject (Shape) \\
  + (Shape)make##Shape:(int)byte { Shape value; memset(&value, byte, sizeof value); return value; } \\
  @end \\
  static void check##Shape(Class none) { \\
    Shape sent = [NSObject make##Shape:0xC1], zero = [none make##Shape:0xC1]; \\
    if ((*(char *)&sent & 31) != 1 || (*(char *)&zero & 31) || fetestexcept(FE_INVALID)) puts("wrong: " text); \\
  }
""")
for index, (kind, members) in enumerate(SHAPES):
    fields = " ".join(member.format(name) + ";" for member, name in zip(members, "abc"))
    print(f'typedef {kind} {{ {fields} }} Shape{index};\nCHECK(Shape{index}, "{kind} {fields}")')
print("int main(void) {")
for index in range(len(SHAPES)):
    print(f"  checkShape{index}(Nil);")
print(f'  puts("checked {len(SHAPES)} shapes");\n}}')

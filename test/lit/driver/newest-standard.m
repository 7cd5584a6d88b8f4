// A standard that the back end does not know by that name stays out of the link.
// RUN: %cc -std=gnu23 %s -o %t && %t
#include <stdatomic.h>

_Atomic struct Colour {
  char red, green, blue;
} colour;

int main() {
  colour = (struct Colour){1, 2, 3};
  struct Colour copy = colour;
  return copy.green != 2;
}

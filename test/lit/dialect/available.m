#include <stdio.h>

int main(void) {
  if (@available(macOS 10.12, *))
    printf("%d\n", __builtin_available(iOS 9, *));
}

// A static that moves to file scope does not catch the calls of a function with its name.
#import <objc/NSObject.h>

int printf(const char *, ...);

int main(void) {
  static int objc_msgSend = 1, memcpy = 2;
  struct {
    char bytes[100000];
  } first = {{3}}, second;
  second = first;
  printf("%d %d %d\n", ^{ return objc_msgSend + memcpy; }(), second.bytes[0], [NSObject class] != Nil);
}

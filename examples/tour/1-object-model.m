// An object is a struct whose first word points to its class. A class is an object too, whose class is its metaclass.
#import <objc/NSObject.h>
#include <objc/runtime.h>
#include <stdio.h>

@interface Lamp : NSObject {
  int _watts;
}
- (const char *)glow;
@end

@implementation Lamp
- (const char *)glow { return _watts > 40 ? "bright" : "dim"; }
@end

@interface BrokenLamp : Lamp
@end

@implementation BrokenLamp
- (const char *)glow { return "dark"; }
@end

int main(void) {
  Lamp *lamp = [Lamp new];
  void **words = (void **)(__bridge void *)lamp;
  printf("the first word is the class %s\n", class_getName((__bridge Class)words[0]));

  // The chain of metaclasses ends at the root class, which is why a class answers the root's instance methods.
  for (Class cls = object_getClass([Lamp class]); cls; cls = class_getSuperclass(cls))
    printf("a class method is sought in %s %s\n", class_isMetaClass(cls) ? "metaclass" : "class", class_getName(cls));

  // An instance variable is an offset that the class knows by name.
  ptrdiff_t offset = ivar_getOffset(class_getInstanceVariable([Lamp class], "_watts"));
  printf("_watts is at offset %td, and the lamp is %s\n", offset, [lamp glow]);
  *(int *)((char *)words + offset) = 60;
  printf("with 60 written there, it is %s\n", [lamp glow]);

  // Behaviour hangs on that first word alone.
  object_setClass(lamp, [BrokenLamp class]);
  printf("with another class, it is %s\n", [lamp glow]);
  return 0;
}

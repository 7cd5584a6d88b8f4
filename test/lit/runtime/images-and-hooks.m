// Classes by image, the lookup hooks, and duplicated classes.
#import <objc/NSObject.h>
#import <objc/objc-auto.h>
#import <objc/runtime.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

@interface Apple : NSObject
@property(nonatomic) int weight;
@end
@implementation Apple
+ (int)seeds { return 5; }
@end

static objc_hook_getClass nextClassHook;
static BOOL findFruit(const char *name, Class *result) {
  if (strcmp(name, "Fruit") != 0)
    return nextClassHook(name, result);
  *result = [Apple class];
  return YES;
}

static objc_hook_getImageName nextNameHook;
static BOOL nameImage(Class cls, const char **result) {
  if (!nextNameHook(cls, result))
    *result = "nowhere";
  return YES;
}

int main(int argc, char **argv) {
  const char *image = class_getImageName([Apple class]);
  printf("the executable: %d\n", strcmp(image, argv[0]) == 0);
  unsigned count = 0;
  const char **names = objc_copyClassNamesForImage(image, &count);
  printf("its classes: %u, %s\n", count, names[0]);
  free(names);
  free(objc_copyImageNames(&count));
  printf("images: %u\n", count);

  objc_setHook_getClass(findFruit, &nextClassHook);
  printf("hooked: %s, %s\n", class_getName(objc_getClass("Fruit")), class_getName(objc_getClass("Nut")));

  Class twin = objc_duplicateClass([Apple class], "Twin", 0);
  Apple *apple = [twin new];
  apple.weight = 80;
  _objc_flush_caches(Nil);
  printf("twin: %d %d, of %s\n", apple.weight, [twin seeds], class_getName([twin superclass]));
  [apple release];
  printf("twin has an image: %d\n", class_getImageName(twin) != NULL);
  objc_setHook_getImageName(nameImage, &nextNameHook);
  printf("hooked: %s\n", class_getImageName(twin));
  printf("collecting: %d\n", objc_collectingEnabled());
  return 0;
}

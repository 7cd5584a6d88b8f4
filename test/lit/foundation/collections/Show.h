#import <Foundation/Foundation.h>

static inline NSMutableArray *words(NSString *text) { return [[text componentsSeparatedByString:@" "] mutableCopy]; }

static inline void show(const char *label, id<NSFastEnumeration> objects) {
  printf("%s:", label);
  for (id object in objects)
    printf(" %s", [object description].UTF8String);
  printf("\n");
}

static inline void attempt(const char *label, void (^action)(void)) {
  @try {
    action();
    printf("%s: no exception\n", label);
  } @catch (NSException *problem) {
    printf("%s: %s\n", label, problem.name.UTF8String);
  }
}

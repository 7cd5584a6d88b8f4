#import <Foundation/Foundation.h>

static inline void show(const char *label, NSString *text) {
  printf("%s: %s\n", label, text ? text.UTF8String : "nil");
}
static inline void showRange(const char *label, NSRange range) {
  if (range.location == NSNotFound)
    printf("%s: none\n", label);
  else
    printf("%s: %lu+%lu\n", label, range.location, range.length);
}
static inline void showRaised(const char *label, void (^action)(void)) {
  @try {
    action();
    show(label, @"nothing raised");
  } @catch (NSException *problem) {
    show(label, problem.name);
  }
}

// Prints objects, and the names of exceptions.
#import <Foundation/Foundation.h>

#define SHOW(...) puts([NSString stringWithFormat:__VA_ARGS__].UTF8String)

static inline void attempt(const char *label, void (^action)(void)) {
  @try {
    action();
    printf("%s: no exception\n", label);
  } @catch (NSException *problem) {
    printf("%s: %s\n", label, problem.name.UTF8String);
  }
}

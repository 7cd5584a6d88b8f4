#import <Foundation/Foundation.h>

// Prints the name of the exception that `action` raises.
static void raised(const char *label, void (^action)(void)) {
  @try {
    action();
    printf("%s: nothing raised\n", label);
  } @catch (NSException *exception) {
    printf("%s: %s\n", label, exception.name.UTF8String);
  }
}

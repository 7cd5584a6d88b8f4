// WARNS: g++ takes the first handler to catch any pointer
// A C++ handler for void * does not take an Objective-C exception on Apple's runtime.
#import <Foundation/Foundation.h>
#include <cstdio>
int main() {
  @autoreleasepool {
    try {
      [NSException raise:@"Jam" format:@"paper"];
    } catch (void *) {
      std::puts("raw pointer");
    } catch (NSException *problem) {
      std::puts(problem.name.UTF8String);
    }
  }
}

#import <objc/NSObject.h>

int attempt(id problem) {
  @try {
    @throw problem;
  } @catch (NSObject *caught) {
    return 1;
  }
  return 0;
}

#import <objc/NSObject.h>

void bump(id owner, int *count) {
  @synchronized(owner) {
    ++*count;
  }
}

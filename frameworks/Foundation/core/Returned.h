// UBReturned(object) gives up an object that the running method owns and is about to return. It acts as -autorelease
// does, but a caller under ARC takes the object over, so that a loop without a pool of its own does not pile them up.
#import <Foundation/NSObject.h>

#if __has_feature(objc_arc)
#define UBReturned(...) (__VA_ARGS__)
#else
#include <unbracket/abi/arc.h>

// The hand-over names the frame that it is made in, so this has to be part of the method.
static inline __attribute__((always_inline)) id UBReturned(id object) {
  return (id)ub_autorelease_returned((ub_id)object);
}
#endif

// Core Foundation's ownership functions, which bridged casts are used with.
#include "Dispatch.h"

using namespace ub;

static id objectAt(const void *reference) { return static_cast<id>(const_cast<void *>(reference)); }

UB_EXTERN const void *CFRetain(const void *object) { return ub_retain(objectAt(object)); }
UB_EXTERN void CFRelease(const void *object) { ub_release(objectAt(object)); }
UB_EXTERN const void *CFAutorelease(const void *object) { return ub_autorelease(objectAt(object)); }
UB_EXTERN long CFGetRetainCount(const void *object) { return ask<long>(objectAt(object), "retainCount"); }
UB_EXTERN BOOL CFEqual(const void *first, const void *second) { return ask<BOOL>(objectAt(first), "isEqual:", second); }
UB_EXTERN size_t CFHash(const void *object) { return ask<size_t>(objectAt(object), "hash"); }
UB_EXTERN double CFAbsoluteTimeGetCurrent() {
  return ask<double>(classNamed("NSDate"), "timeIntervalSinceReferenceDate");
}

// ARC code may not call object_copy.
#include <objc/runtime.h>

void *copyObject(void *object) { return object_copy(object, 0); }

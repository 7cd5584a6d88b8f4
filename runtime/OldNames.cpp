// Deprecated functions that programs still call.
#include "Locks.h"
#include "Method.h"

using namespace ub;

IMP class_lookupMethod(Class cls, SEL selector) { return class_getMethodImplementation(cls, selector); }
BOOL class_respondsToMethod(Class cls, SEL selector) { return class_respondsToSelector(cls, selector); }
id class_createInstanceFromZone(Class cls, size_t extraBytes, void *) { return class_createInstance(cls, extraBytes); }
id object_copyFromZone(id object, size_t extraBytes, void *) { return object_copy(object, extraBytes); }

// Nil stands for every class.
void _objc_flush_caches(Class cls) {
  Guard guard(runtimeLock);
  if (cls) {
    allMethodsChanged(cls);
    allMethodsChanged(cls->isa);
    return;
  }
  for (auto [name, root] : classTable())
    if (!root->parent())
      allMethodsChanged(root);
}

// Finding, reading and writing ivars.
#include "Instance.h"
#include "Lists.h"
#include "Locks.h"

#include <cstring>

using namespace ub;

static void store(id object, Ivar ivar, id value, bool strongByDefault) {
  if (!object || !ivar)
    return;
  if (ivar->ownership == UB_IVAR_WEAK)
    ub_store_weak(addressOf(object, ivar), value);
  else if (ivar->ownership == UB_IVAR_STRONG || (ivar->ownership == UB_IVAR_UNMANAGED && strongByDefault))
    ub_store_strong(addressOf(object, ivar), value);
  else
    *addressOf(object, ivar) = value;
}

static Ivar storeByName(id object, const char *name, void *value, bool strongByDefault) {
  Ivar ivar = class_getInstanceVariable(object_getClass(object), name);
  store(object, ivar, static_cast<id>(value), strongByDefault);
  return ivar;
}

Ivar class_getInstanceVariable(Class cls, const char *name) {
  Guard guard(runtimeLock);
  for (; cls && name; cls = cls->parent())
    for (Ivar ivar : cls->info->ivars)
      if (std::strcmp(ivar->name, name) == 0)
        return ivar;
  return nullptr;
}

Ivar class_getClassVariable(Class cls, const char *name) {
  return cls ? class_getInstanceVariable(cls->isa, name) : nullptr;
}

Ivar *class_copyIvarList(Class cls, unsigned *count) {
  Guard guard(runtimeLock);
  return cls ? copyList<Ivar>(cls->info->ivars, count) : emptyList(count);
}

const char *ivar_getName(Ivar ivar) { return ivar ? ivar->name : nullptr; }
const char *ivar_getTypeEncoding(Ivar ivar) { return ivar ? ivar->type : nullptr; }
ptrdiff_t ivar_getOffset(Ivar ivar) { return ivar ? ivar->offset : 0; }

id object_getIvar(id object, Ivar ivar) {
  if (!object || !ivar)
    return nullptr;
  return ivar->ownership == UB_IVAR_WEAK ? objc_loadWeak(addressOf(object, ivar)) : *addressOf(object, ivar);
}

void object_setIvar(id object, Ivar ivar, id value) { store(object, ivar, value, false); }
void object_setIvarWithStrongDefault(id object, Ivar ivar, id value) { store(object, ivar, value, true); }
Ivar object_setInstanceVariable(id object, const char *name, void *value) {
  return storeByName(object, name, value, false);
}
Ivar object_setInstanceVariableWithStrongDefault(id object, const char *name, void *value) {
  return storeByName(object, name, value, true);
}

Ivar object_getInstanceVariable(id object, const char *name, void **value) {
  Ivar ivar = class_getInstanceVariable(object_getClass(object), name);
  if (value)
    *value = object_getIvar(object, ivar);
  return ivar;
}

#include "Ivars.h"

#include "Libraries.h"
#include "Spelling.h"

#include <span>

using namespace ub;

static std::span<objc_ivar> ivarsOf(Class cls) {
  return cls->ivars ? std::span(cls->ivars->ivars, cls->ivars->count) : std::span<objc_ivar>();
}

Ivar ub::findIvar(Class cls, std::string_view name) {
  for (; cls; cls = cls->parent())
    for (objc_ivar &ivar : ivarsOf(cls))
      if (ivar.name && ivar.name == name)
        return &ivar;
  return nullptr;
}

// A lowered class lists its ivars in the order of its table.
unsigned ub::ownershipOf(id object, Ivar ivar) {
  for (Class cls = classOf(object); cls; cls = cls->parent())
    if (ub_class *table = cls->loweredTable())
      for (size_t index = 0; index < ivarsOf(cls).size(); ++index)
        if (&ivarsOf(cls)[index] == ivar)
          return table->ivars[index].ownership;
  return UB_IVAR_UNMANAGED;
}

static void store(id object, Ivar ivar, id value, bool strongByDefault) {
  if (!object || !ivar)
    return;
  unsigned ownership = ownershipOf(object, ivar);
  if (ownership == UB_IVAR_WEAK)
    ub_store_weak(pointerAt(object, ivar->offset), value);
  else if (ownership == UB_IVAR_STRONG || (ownership == UB_IVAR_UNMANAGED && strongByDefault))
    ub_store_strong(pointerAt(object, ivar->offset), value);
  else
    *pointerAt(object, ivar->offset) = value;
}

static Ivar storeByName(id object, const char *name, void *value, bool strongByDefault) {
  Ivar ivar = class_getInstanceVariable(object_getClass(object), name);
  store(object, ivar, static_cast<id>(value), strongByDefault);
  return ivar;
}

id object_getIvar(id object, Ivar ivar) {
  if (!object || !ivar)
    return nullptr;
  id *place = pointerAt(object, ivar->offset);
  return ownershipOf(object, ivar) == UB_IVAR_WEAK ? objc_loadWeak(place) : *place;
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

const char *ivar_getTypeEncoding(Ivar ivar) { return ivar ? asWritten(ivar->type) : nullptr; }

BOOL class_addIvar(Class cls, const char *name, size_t size, uint8_t log2Alignment, const char *type) {
  return gcc::addIvar(cls, name, size, log2Alignment, spellForGcc(type ? type : "").c_str());
}

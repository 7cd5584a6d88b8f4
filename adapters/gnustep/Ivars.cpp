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

const char *ivar_getTypeEncoding(Ivar ivar) { return ivar ? asWritten(ivar->type) : nullptr; }

BOOL class_addIvar(Class cls, const char *name, size_t size, uint8_t log2Alignment, const char *type) {
  return gcc::addIvar(cls, name, size, log2Alignment, spellForGcc(type ? type : "").c_str());
}

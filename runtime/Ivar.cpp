// Finding and describing ivars.
#include "Instance.h"
#include "Lists.h"
#include "Locks.h"

#include <cstring>
#include <utility>

using namespace ub;

// More than one for an array, whose type reads like [2[3@]].
size_t ub::ownedPointersIn(Ivar ivar) {
  if (ivar->ownership != UB_IVAR_STRONG && ivar->ownership != UB_IVAR_WEAK)
    return 0;
  size_t count = 1;
  for (char *type = const_cast<char *>(ivar->type); *type == '[';)
    count *= std::strtoul(type + 1, &type, 10);
  return count;
}

static const uint8_t *layoutOf(Class cls, unsigned ownership) {
  if (!cls)
    return nullptr;
  constexpr size_t largestNibble = 15;
  Guard guard(runtimeLock);
  auto &ivars = cls->info->ivars;
  std::string layout;
  size_t next = ivars.empty() ? 0 : alignUp(ivars.front()->offset, sizeof(id)) / sizeof(id);
  for (Ivar ivar : ivars)
    for (size_t index = 0; ivar->ownership == ownership && index < ownedPointersIn(ivar); ++index) {
      size_t word = ivar->offset / sizeof(id) + index, skipped = word - std::exchange(next, word + 1);
      for (; skipped > largestNibble; skipped -= largestNibble)
        layout += static_cast<char>(largestNibble << 4);
      if (skipped || layout.empty() || (layout.back() & largestNibble) == largestNibble)
        layout += static_cast<char>(skipped << 4);
      ++layout.back();
    }
  return layout.empty() ? nullptr : reinterpret_cast<const uint8_t *>(cls->info->additions().keep(layout.c_str()));
}

const uint8_t *class_getIvarLayout(Class cls) { return layoutOf(cls, UB_IVAR_STRONG); }
const uint8_t *class_getWeakIvarLayout(Class cls) { return layoutOf(cls, UB_IVAR_WEAK); }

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

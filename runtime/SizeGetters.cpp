// The offsets, in a class's state, from which optimised code reads -count and -length.
#include "SizeGetters.h"

#include "Lists.h"
#include "Locks.h"
#include "Method.h"
#include "Selector.h"

#include <unbracket/shortcuts.h>

using namespace ub;

constexpr std::pair<Known, int> shifts[] = {{Known::Count, UB_COUNT_SHIFT}, {Known::Length, UB_LENGTH_SHIFT}};

static bool keepsCompiledMethod(Class cls, SEL selector) {
  const ub_method *current = findMethod(cls, selector);
  for (const ub_method &compiled : entries(cls->methods))
    if (&compiled == current)
      return !cls->info->sizeMethodChanged;
  return false;
}

void ub::recheckSizeGetters(Class cls) {
  for (auto [selector, shift] : shifts)
    if (uint32_t field = uint32_t{UINT8_MAX} << shift; cls->state & field && !keepsCompiledMethod(cls, known(selector)))
      cls->state &= ~field;
}

void ub_class_set_size_getter(Class cls, SEL selector, const char *ivar, size_t offset) {
  Ivar found = class_getInstanceVariable(cls, ivar);
  if (!found || (offset += ivar_getOffset(found)) > UINT8_MAX)
    return;
  Guard guard(runtimeLock);
  for (auto [name, shift] : shifts)
    if (known(name) == selector && keepsCompiledMethod(cls, selector))
      cls->state |= static_cast<uint32_t>(offset) << shift;
}

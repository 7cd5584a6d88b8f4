// The methods of objects that are not counted.
#include "Uncounted.h"

#include "Method.h"
#include "Selector.h"

#include <unbracket/shortcuts.h>

#include <algorithm>
#include <array>
#include <climits>

using namespace ub;

static id itself(id object) { return object; }
static void doNothing(id) {}
static BOOL yes(id) { return YES; }
static unsigned long endless(id) { return ULONG_MAX; }

static std::pair<SEL, ub_function> method(SEL selector, auto *function) {
  return {selector, reinterpret_cast<ub_function>(function)};
}

static auto countingMethods() {
  return std::array{method(known(Known::Retain), itself), method(known(Known::Release), doNothing),
                    method(known(Known::Autorelease), itself)};
}

bool ub::isUncounted(Class cls) {
  return std::ranges::all_of(countingMethods(), [&](const auto &wanted) {
    Method found = findMethod(cls, wanted.first);
    return found && found->function == wanted.second;
  });
}

void ub_class_stop_counting(Class cls) {
  auto add = [&](std::pair<SEL, ub_function> added) {
    const char *types = method_getTypeEncoding(class_getInstanceMethod(cls, added.first));
    class_addMethod(cls, added.first, reinterpret_cast<IMP>(added.second), types);
  };
  std::ranges::for_each(countingMethods(), add);
  add(method(sel_registerName("retainCount"), endless));
  add(method(known(Known::AllowsWeakReference), yes));
  add(method(known(Known::RetainWeakReference), yes));
}

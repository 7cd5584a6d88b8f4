#include "Method.h"

#include "Cache.h"
#include "Dispatch.h"
#include "Guards.h"
#include "Lists.h"
#include "Locks.h"
#include "SizeGetters.h"
#include "Uncounted.h"
#include "asm/Offsets.h"

#include <algorithm>
#include <ranges>

namespace ub {

#ifndef UB_CPU_OTHER
static_assert(offsetof(ub_method, name) == UB_METHOD_SELECTOR && offsetof(ub_method, function) == UB_METHOD_FUNCTION);
#endif

namespace {
struct Shortcut {
  Known selector;
  bool onMetaclass;
  ClassState bit;
  ub_function original = nullptr;
};
} // namespace

static constinit Shortcut shortcuts[] = {
    {Known::Retain, false, RootCounting},
    {Known::Release, false, RootCounting},
    {Known::Autorelease, false, RootCounting},
    {Known::AllowsWeakReference, false, RootWeak},
    {Known::RetainWeakReference, false, RootWeak},
    {Known::Dealloc, false, RootDealloc},
    {Known::Init, false, RootInit},
    {Known::Alloc, true, RootAlloc},
    {Known::AllocWithZone, true, RootAllocWithZone},
    {Known::New, true, RootNew},
    {Known::Class, false, RootClass},
    {Known::Class, true, RootClass},
    {Known::IsKindOfClass, false, RootKindOf},
    {Known::RespondsToSelector, false, RootResponds},
};

// The class of each Method that has been handed out, so that a swizzle visits only that class's subclasses.
static auto &owners() {
  static auto &table = *new std::unordered_map<Method, Class>;
  return table;
}

static void addToIndex(ClassInfo &info, Method method) {
  info.methods.push_back(method);
  info.methodIndex[asSelector(method->name)] = method;
}

static ClassInfo &indexed(Class cls) {
  ClassInfo &info = *cls->info;
  for (ub_method *list : info.unindexedLists)
    for (ub_method &method : entries(list) | std::views::reverse) {
      method.name = intern(method.name);
      addToIndex(info, static_cast<Method>(&method));
    }
  info.unindexedLists.clear();
  return info;
}

static Method ownMethod(Class cls, SEL selector) {
  auto &index = indexed(cls).methodIndex;
  auto found = index.find(selector);
  return found == index.end() ? nullptr : found->second;
}

static Class implementer(Class cls, SEL selector) {
  while (cls && !ownMethod(cls, selector))
    cls = cls->parent();
  return cls;
}

Method findMethod(Class cls, SEL selector) {
  for (; cls; cls = cls->parent())
    if (Method method = ownMethod(cls, selector))
      return method;
  return nullptr;
}

void rememberRootMethods() {
  Class root = &OBJC_CLASS_NSObject;
  for (Shortcut &shortcut : shortcuts)
    if (Method method = ownMethod(shortcut.onMetaclass ? root->isa : root, known(shortcut.selector)))
      shortcut.original = method->function;
}

void updateShortcuts(Class cls) {
  if (!cls->has(Initialized))
    return;
  uint32_t all = Uncounted, overridden = isUncounted(cls) ? 0 : uint32_t{Uncounted};
  if (cls->has(HasEmbeddedInstances))
    overridden |= RootCounting;
  for (const Shortcut &shortcut : shortcuts) {
    if (shortcut.onMetaclass != cls->isMeta())
      continue;
    all |= shortcut.bit;
    Method method = findMethod(cls, known(shortcut.selector));
    if (!method || method->function != shortcut.original)
      overridden |= shortcut.bit;
  }
  // In two steps, because some bits are set without the lock.
  cls->state &= ~overridden;
  cls->state |= all & ~overridden;
}

void allMethodsChanged(Class cls) {
  recheckSizeGetters(cls);
  eachInUse(cls, [](Class subclass) {
    invalidateCache(subclass);
    updateGuards(subclass, nullptr);
    updateShortcuts(subclass);
  });
}

static void methodChanged(Class cls, SEL selector) {
  if (selector == known(Known::Count) || selector == known(Known::Length)) {
    cls->info->sizeMethodChanged = true;
    recheckSizeGetters(cls);
  }
  // A new resolver may answer for selectors that are cached as unanswered.
  if (selector == known(Known::ResolveInstanceMethod) || selector == known(Known::ResolveClassMethod)) {
    allMethodsChanged(cls->info->instanceClass);
    allMethodsChanged(cls);
    return;
  }
  bool watched = std::ranges::any_of(shortcuts, [&](auto &shortcut) { return known(shortcut.selector) == selector; });
  eachInUse(cls, [&](Class subclass) {
    invalidateCached(subclass, selector);
    updateGuards(subclass, selector);
    if (watched)
      updateShortcuts(subclass);
  });
}

void attachMethods(Class cls, ub_method *list) {
  if (!list)
    return;
  cls->info->unindexedLists.push_back(list);
  if (cls->info->inUse)
    for (ub_method &method : entries(list))
      methodChanged(cls, sel_registerName(method.name));
}

void forgetMethods(Class cls) {
  for (Method method : cls->info->methods)
    owners().erase(method);
}

static Method handOut(Class owner, Method method) {
  owners().try_emplace(method, owner);
  return method;
}

static IMP replaceFunction(Method method, ub_function function) {
  ub_function old = __atomic_exchange_n(&method->function, function, __ATOMIC_ACQ_REL);
  if (auto owner = owners().find(method); owner != owners().end())
    methodChanged(owner->second, asSelector(method->name));
  return reinterpret_cast<IMP>(old);
}

static void addMethod(Class cls, SEL selector, IMP function, const char *types) {
  Additions &added = cls->info->additions();
  ub_method method{sel_getName(selector), added.keep(types), reinterpret_cast<ub_function>(function)};
  addToIndex(indexed(cls), &added.methods.emplace_front(objc_method{method}));
  methodChanged(cls, selector);
}

} // namespace ub

using namespace ub;

Method class_getInstanceMethod(Class cls, SEL selector) {
  if (!class_respondsToSelector(cls, selector))
    return nullptr;
  Guard guard(runtimeLock);
  Class owner = implementer(cls, selector);
  return owner ? handOut(owner, ownMethod(owner, selector)) : nullptr;
}

Method class_getClassMethod(Class cls, SEL selector) {
  return cls ? class_getInstanceMethod(cls->isMeta() ? cls : cls->isa, selector) : nullptr;
}

Method *class_copyMethodList(Class cls, unsigned *count) {
  if (!cls)
    return emptyList(count);
  Guard guard(runtimeLock);
  return copyList<Method>(indexed(cls).methods | std::views::reverse, count,
                          [&](Method method) { return handOut(cls, method); });
}

BOOL class_addMethod(Class cls, SEL selector, IMP function, const char *types) {
  Guard guard(runtimeLock);
  if (!cls || !selector || !function || ownMethod(cls, selector))
    return NO;
  addMethod(cls, selector, function, types);
  return YES;
}

IMP class_replaceMethod(Class cls, SEL selector, IMP function, const char *types) {
  if (!cls || !selector || !function)
    return nullptr;
  Guard guard(runtimeLock);
  if (Method method = ownMethod(cls, selector))
    return replaceFunction(handOut(cls, method), reinterpret_cast<ub_function>(function));
  addMethod(cls, selector, function, types);
  return nullptr;
}

IMP method_setImplementation(Method method, IMP function) {
  Guard guard(runtimeLock);
  return method && function ? replaceFunction(method, reinterpret_cast<ub_function>(function)) : nullptr;
}

void method_exchangeImplementations(Method first, Method second) {
  Guard guard(runtimeLock);
  if (first && second)
    replaceFunction(second, reinterpret_cast<ub_function>(replaceFunction(first, second->function)));
}

SEL method_getName(Method method) { return method ? asSelector(method->name) : nullptr; }
const char *method_getTypeEncoding(Method method) { return method ? method->types : nullptr; }
objc_method_description *method_getDescription(Method method) {
  return reinterpret_cast<objc_method_description *>(method);
}

IMP method_getImplementation(Method method) {
  return method ? reinterpret_cast<IMP>(__atomic_load_n(&method->function, __ATOMIC_ACQUIRE)) : nullptr;
}

// Classes that are made and disposed of at run time.
#include "Cache.h"
#include "Class.h"
#include "Lists.h"
#include "Locks.h"
#include "Method.h"

#include <algorithm>
#include <cstring>
#include <utility>

using namespace ub;

Class objc_allocateClassPair(Class superclass, const char *name, size_t extraBytes) {
  Guard guard(runtimeLock);
  if (!name || classTable().contains(name) || extraBytes > PTRDIFF_MAX)
    return nullptr;
  if (superclass && (superclass->isMeta() || superclass->info->underConstruction))
    return nullptr;
  auto cls = static_cast<Class>(allocateZeroed(sizeof(objc_class) + extraBytes));
  auto meta = static_cast<Class>(allocateZeroed(sizeof(objc_class) + extraBytes));
  auto additions = std::make_unique<Additions>();
  cls->name = meta->name = additions->keep(name);
  cls->isa = meta;
  cls->superclass = superclass;
  meta->isa = superclass ? superclass->isa->isa : meta;
  meta->superclass = superclass ? superclass->isa : cls;
  meta->flags = UB_CLASS_META;
  realize(cls);
  ClassInfo &info = *cls->info;
  info.added = std::move(additions);
  info.builtAtRunTime = info.underConstruction = info.loaded = true;
  return cls;
}

BOOL class_addIvar(Class cls, const char *name, size_t size, uint8_t log2Alignment, const char *type) {
  Guard guard(runtimeLock);
  if (!cls || !name || !cls->info->underConstruction || log2Alignment > 30 || size > UINT32_MAX)
    return NO;
  ClassInfo &info = *cls->info;
  if (std::ranges::any_of(info.ivars, [&](Ivar ivar) { return std::strcmp(ivar->name, name) == 0; }))
    return NO;
  uint32_t alignment = 1U << log2Alignment;
  Ivar ivar = &info.added->ivars.emplace_front();
  ivar->name = info.added->keep(name);
  ivar->type = info.added->keep(type);
  ivar->offset = alignUp(info.ivarEnd, alignment);
  info.ivars.push_back(ivar);
  setIvarEnd(cls, ivar->offset + size);
  cls->instanceAlignment = std::max(cls->instanceAlignment, alignment);
  return YES;
}

void objc_registerClassPair(Class cls) {
  Guard guard(runtimeLock);
  if (cls && !std::exchange(cls->info->underConstruction, false))
    warn("objc_registerClassPair: %s is not a class under construction", cls->name);
}

void objc_disposeClassPair(Class cls) {
  if (!cls)
    return;
  std::unique_lock lock(runtimeLock);
  if (!cls->info->builtAtRunTime)
    return warn("objc_disposeClassPair: %s was not made by objc_allocateClassPair", cls->name);
  for (Class subclass = cls->info->firstSubclass; subclass; subclass = subclass->info->nextSibling)
    if (subclass != cls->isa)
      return warn("objc_disposeClassPair: %s still has the subclass %s", cls->name, subclass->name);
  lock.unlock();
  objc_destructInstance(asObject(cls));
  objc_destructInstance(asObject(cls->isa));
  lock.lock();
  classTable().erase(cls->name);
  for (Class side : {cls->isa, cls}) {
    unlinkFromSuperclass(side);
    forgetMethods(side);
    freeCaches(side);
    delete side->info;
    std::free(side);
  }
}

static void copyMembers(Class copy, Class original) {
  unsigned count = 0;
  Method *methods = class_copyMethodList(original, &count);
  for (Method method : std::span(methods, count))
    class_addMethod(copy, method_getName(method), method_getImplementation(method), method->types);
  std::free(static_cast<void *>(methods));

  Guard guard(runtimeLock);
  ClassInfo &info = *copy->info;
  Additions &added = info.additions();
  for (Ivar ivar : original->info->ivars)
    info.ivars.push_back(&added.ivars.emplace_front(
        objc_ivar{{added.keep(ivar->name), added.keep(ivar->type), ivar->offset, nullptr, ivar->ownership, 0}}));
  for (objc_property_t property : original->info->properties)
    info.properties.push_back(
        &added.properties.emplace_front(objc_property{{added.keep(property->name), added.keep(property->attributes)}}));
  info.protocols = original->info->protocols;
  setIvarEnd(copy, original->info->ivarEnd);
  copy->instanceAlignment = original->instanceAlignment;
  copy->flags = original->flags;
  copy->destroyIvars = original->destroyIvars;
  copy->constructIvars = original->constructIvars;
  copy->state |= original->state & (HasIvarDestructors | HasIvarConstructors);
}

Class objc_duplicateClass(Class original, const char *name, size_t extraBytes) {
  Class copy = original && !original->isMeta() ? objc_allocateClassPair(original->parent(), name, extraBytes) : nullptr;
  if (copy) {
    copyMembers(copy, original);
    copyMembers(copy->isa, original->isa);
    objc_registerClassPair(copy);
  }
  return copy;
}

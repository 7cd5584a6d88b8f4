// Realizing classes, the tree that they form, and finding them by name.
#include "Class.h"

#include "Cache.h"
#include "Hook.h"
#include "Initialize.h"
#include "Lists.h"
#include "Locks.h"
#include "Method.h"
#include "Protocol.h"
#include "RootObject.h"

#include <algorithm>

namespace ub {

std::unordered_map<std::string_view, Class> &classTable() {
  static auto &table = *new std::unordered_map<std::string_view, Class>;
  return table;
}

void linkToSuperclass(Class cls) {
  if (!cls->parent())
    return;
  Class &first = cls->parent()->info->firstSubclass;
  cls->info->previousSibling = nullptr;
  cls->info->nextSibling = first;
  if (first)
    first->info->previousSibling = cls;
  first = cls;
}

void unlinkFromSuperclass(Class cls) {
  if (!cls->parent())
    return;
  Class previous = cls->info->previousSibling, next = cls->info->nextSibling;
  (previous ? previous->info->nextSibling : cls->parent()->info->firstSubclass) = next;
  if (next)
    next->info->previousSibling = previous;
}

void markInUse(Class cls) {
  for (; cls && !cls->info->inUse; cls = cls->parent())
    cls->info->inUse = true;
}

void setIvarEnd(Class cls, size_t end) {
  cls->info->ivarEnd = end;
  cls->instanceSize = alignUp(end, sizeof(void *));
}

static void layOut(Class cls) {
  Class superclass = cls->parent();
  const ub_layout &layout = cls->layout;
  size_t alignment = std::max(layout.alignment, 1U);
  size_t taken = superclass ? superclass->info->ivarEnd : 0;
  size_t base = taken > layout.start ? alignUp(taken - layout.start, alignment) : 0;
  if (layout.offset)
    *layout.offset = base;
  for (ub_ivar &ivar : entries(cls->ivars)) {
    ivar.offset += base;
    if (ivar.exported)
      *ivar.exported = ivar.offset;
    cls->info->ivars.push_back(static_cast<Ivar>(&ivar));
  }
  setIvarEnd(cls, std::max({taken, layout.end ? base + layout.end : 0, sizeof(Class)}));
  cls->instanceAlignment = std::max<size_t>(alignment, superclass ? superclass->instanceAlignment : alignof(Class));
  if (cls->destroyIvars || (superclass && superclass->has(HasIvarDestructors)))
    cls->state |= HasIvarDestructors;
  if (cls->constructIvars || (superclass && superclass->has(HasIvarConstructors)))
    cls->state |= HasIvarConstructors;
}

void attachMembers(Class cls, ub_method *methods, ub_property *properties, ub_adopted *protocols) {
  ClassInfo &info = *cls->info;
  attachMethods(cls, methods);
  auto position = info.properties.begin();
  for (ub_property &property : entries(properties))
    position = info.properties.insert(position, static_cast<objc_property_t>(&property)) + 1;
  for (ub_adopted &adopted : entries(protocols)) {
    Protocol *protocol = registerProtocol(adopted.protocol);
    if (std::ranges::find(info.protocols, protocol) == info.protocols.end())
      info.protocols.push_back(protocol);
  }
}

bool realize(Class cls) {
  if (!cls || cls->info)
    return cls != nullptr;
  Class meta = cls->isa;
  bool isRoot = meta->parent() == cls;
  if (!isRoot && !realize(cls->parent()))
    return false;
  for (Class side : {cls, meta}) {
    side->info = new ClassInfo;
    side->info->instanceClass = cls;
    side->cache = side->watchedCache = emptyCache();
    linkToSuperclass(side);
    attachMembers(side, side->methods, side->properties, side->protocols);
  }
  layOut(cls);
  setIvarEnd(meta, sizeof(objc_class));
  if (cls == &OBJC_CLASS_NSObject)
    rememberRootMethods();
  if (!classTable().emplace(cls->name, cls).second)
    warn("class %s is implemented twice; a search by name finds the first", cls->name);
  return true;
}

static constinit Hook<objc_hook_getClass> classHook{+[](const char *, Class *) { return NO; }};

static Class registeredClass(const char *name) {
  Guard guard(runtimeLock);
  auto found = classTable().find(name);
  return found == classTable().end() || found->second->info->underConstruction ? nullptr : found->second;
}

std::vector<Class> registeredClasses() {
  Guard guard(runtimeLock);
  std::vector<Class> classes;
  for (auto [name, cls] : classTable())
    if (!cls->info->underConstruction)
      classes.push_back(cls);
  return classes;
}

} // namespace ub

using namespace ub;

Class objc_lookUpClass(const char *name) {
  if (!name)
    return nullptr;
  Class cls = registeredClass(name);
  return cls || classHook.function.load()(name, &cls) ? cls : nullptr;
}

void objc_setHook_getClass(objc_hook_getClass hook, objc_hook_getClass *old) { classHook.install(hook, old); }

Class objc_getClass(const char *name) { return objc_lookUpClass(name); }
Class objc_getMetaClass(const char *name) { return object_getClass(asObject(objc_getClass(name))); }

Class objc_getRequiredClass(const char *name) {
  Class cls = objc_getClass(name);
  if (!cls)
    fatal("there is no class named %s", name ? name : "(null)");
  return cls;
}

int objc_getClassList(Class *buffer, int capacity) {
  auto classes = registeredClasses();
  if (buffer && capacity > 0)
    std::copy_n(classes.begin(), std::min<size_t>(capacity, classes.size()), buffer);
  return classes.size();
}

Class *objc_copyClassList(unsigned *count) { return copyList<Class>(registeredClasses(), count); }
const char *class_getName(Class cls) { return cls ? cls->name : "nil"; }
BOOL class_isMetaClass(Class cls) { return cls && cls->isMeta(); }
Class class_getSuperclass(Class cls) { return cls ? cls->parent() : nullptr; }
size_t class_getInstanceSize(Class cls) { return cls ? cls->instanceSize : 0; }

int class_getVersion(Class cls) {
  Guard guard(runtimeLock);
  return cls ? cls->info->version : 0;
}

void class_setVersion(Class cls, int version) {
  Guard guard(runtimeLock);
  if (cls)
    cls->info->version = version;
}

BOOL ub_class_inherits(Class cls, Class ancestor) {
  for (; cls; cls = cls->parent())
    if (cls == ancestor)
      return YES;
  return NO;
}

Class class_setSuperclass(Class cls, Class superclass) {
  if (!cls || !superclass)
    return nullptr;
  if (!cls->parent() || cls->isMeta() || superclass->isMeta() || ub_class_inherits(superclass, cls))
    fatal("%s cannot become the superclass of %s", superclass->name, cls->name);
  std::unique_lock lock(runtimeLock);
  Class old = cls->parent();
  auto move = [](Class side, Class parent) {
    unlinkFromSuperclass(side);
    side->superclass = parent;
    linkToSuperclass(side);
    if (side->info->inUse)
      markInUse(parent);
    // The flag may only be set too often, which costs a walk that finds nothing.
    if (parent->has(HasIvarDestructors))
      eachInUse(side, [](Class subclass) { subclass->state |= HasIvarDestructors; });
    allMethodsChanged(side);
  };
  move(cls, superclass);
  move(cls->isa, superclass->isa);
  bool started = cls->has(Initialized) || cls->info->initializer;
  lock.unlock();
  if (started)
    initialize(superclass);
  return old;
}

// NSBlock and its subclasses. The block ABI fixes their symbols as plain arrays, of which an executable may hold the
// copy that counts, so they are filled in at start-up.
#include "Blocks.h"
#include "Locks.h"

#include <algorithm>
#include <climits>

void *_NSConcreteStackBlock[32], *_NSConcreteGlobalBlock[32], *_NSConcreteMallocBlock[32];
static_assert(sizeof(objc_class) <= sizeof _NSConcreteStackBlock);

namespace ub {

constinit objc_class byrefClass{}; // an initializer that ran at start-up would come after the class is in use

static ub_function untyped(auto *function) { return reinterpret_cast<ub_function>(function); }

static id itself(id block) { return block; }
static void doNothing(id) {}
static BOOL yes(id) { return YES; }
static unsigned long uncounted(id) { return ULONG_MAX; }
static void invoke(id block) { UB_INVOKE(void (*)(id), block)(block); }

static void define(void *storage, objc_class &meta, const char *name, Class superclass, ub_method *methods) {
  auto cls = static_cast<Class>(storage);
  cls->name = meta.name = name;
  cls->isa = &meta;
  cls->superclass = superclass;
  cls->methods = methods;
  meta.isa = OBJC_CLASS_NSObject.isa;
  meta.superclass = superclass->isa;
  meta.flags = UB_CLASS_META;
  realize(cls);
  cls->info->imageRegistered = cls->info->loaded = true;
}

void registerBlockClasses() {
  static ub_method anyBlock[] = {{"copy", "@16@0:8", untyped(_Block_copy)},
                                 {"copyWithZone:", "@24@0:8^{_NSZone=}16", untyped(_Block_copy)},
                                 {"invoke", "v16@0:8", untyped(invoke)},
                                 {}};
  static ub_method uncountedBlock[] = {
      {"retain", "@16@0:8", untyped(itself)},           {"release", "Vv16@0:8", untyped(doNothing)},
      {"autorelease", "@16@0:8", untyped(itself)},      {"retainCount", "Q16@0:8", untyped(uncounted)},
      {"retainWeakReference", "c16@0:8", untyped(yes)}, {}};
  static ub_method globalBlock[std::size(uncountedBlock)];
  std::ranges::copy(uncountedBlock, globalBlock); // a Method belongs to one class
  static ub_method heapBlock[] = {{"dealloc", "v16@0:8", untyped(destroyBlock)}, {}};
  static ub_method byref[] = {{"dealloc", "v16@0:8", untyped(destroyByref)}, {}};
  static objc_class base, metaclasses[5];

  Guard guard(runtimeLock);
  define(&base, metaclasses[0], "NSBlock", &OBJC_CLASS_NSObject, anyBlock);
  define(_NSConcreteStackBlock, metaclasses[1], "__NSStackBlock__", &base, uncountedBlock);
  define(_NSConcreteGlobalBlock, metaclasses[2], "__NSGlobalBlock__", &base, globalBlock);
  define(_NSConcreteMallocBlock, metaclasses[3], "__NSMallocBlock__", &base, heapBlock);
  define(&byrefClass, metaclasses[4], "__NSBlockVariable__", &OBJC_CLASS_NSObject, byref);
}

} // namespace ub

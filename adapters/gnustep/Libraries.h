// What the adapter calls in GCC's runtime and in GNUstep Base. Their headers are not needed to build it.
#pragma once

#include "Class.h"

#pragma GCC visibility push(default)
namespace ub::gcc {

extern void *runtimeMutex asm("__objc_runtime_mutex");
extern DispatchTable *uninstalledTable asm("__objc_uninstalled_dtable");
extern IMP (*forwardingHook)(id, SEL) asm("__objc_msg_forward2");
extern void (*loadCallback)(Class, void *category) asm("_objc_load_callback");

int lock(void *mutex) asm("objc_mutex_lock");
int unlock(void *mutex) asm("objc_mutex_unlock");
void loadModule(void *module) asm("__objc_exec_class");
BOOL addClass(Class cls) asm("__objc_init_class");
void addProtocol(const char *name, Protocol *protocol) asm("__objc_protocols_add_protocol");
void rebuildTable(Class cls) asm("__objc_update_dispatch_table_for_class");
// The index is the first word of a selector.
void putInTable(DispatchTable *table, uint64_t index, IMP function) asm("sarray_at_put");
// In a list and those after it.
Method findMethod(MethodList *list, SEL selector) asm("search_for_method_in_list");

Class superclassOf(Class cls) asm("class_getSuperclass");
BOOL addMethod(Class cls, SEL selector, IMP function, const char *types) asm("class_addMethod");
BOOL addIvar(Class cls, const char *name, size_t size, uint8_t log2Alignment, const char *type) asm("class_addIvar");
void disposeClassPair(Class cls) asm("objc_disposeClassPair");

} // namespace ub::gcc

namespace ub::gnustep {

extern const char *version asm("gnustep_base_version");

// These two run .cxx_construct and .cxx_destruct.
id allocate(Class cls, size_t extraBytes, void *zone) asm("NSAllocateObject");
void deallocate(id object) asm("NSDeallocateObject");
id copyBytes(id object, size_t extraBytes, void *zone) asm("NSCopyObject");
void increment(id object) asm("NSIncrementExtraRefCount");
const char *measure(const char *type, size_t *size, size_t *alignment) asm("NSGetSizeAndAlignment");

} // namespace ub::gnustep
#pragma GCC visibility pop

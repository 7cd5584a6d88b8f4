// Apple's runtime functions, less those that cannot work on GCC's runtime, and that runtime's own.
#ifndef UNBRACKET_GNUSTEP_RUNTIME_H
#define UNBRACKET_GNUSTEP_RUNTIME_H

#ifdef __UNBRACKET__
#pragma unbracket keep_include
#endif

#include_next <objc/runtime.h>

#define UB_UNAVAILABLE(function)                                                                                       \
  OBJC_EXPORT __typeof__(function) function __attribute__((__unavailable__("not with --runtime=gnustep")))
UB_UNAVAILABLE(_objc_flush_caches);
UB_UNAVAILABLE(class_createInstanceFromZone);
UB_UNAVAILABLE(class_getImageName);
UB_UNAVAILABLE(class_getIvarLayout);
UB_UNAVAILABLE(class_getWeakIvarLayout);
UB_UNAVAILABLE(class_lookupMethod);
UB_UNAVAILABLE(class_respondsToMethod);
UB_UNAVAILABLE(class_setSuperclass);
UB_UNAVAILABLE(objc_allocateProtocol);
UB_UNAVAILABLE(objc_constructInstance);
UB_UNAVAILABLE(objc_copyClassNamesForImage);
UB_UNAVAILABLE(objc_copyImageNames);
UB_UNAVAILABLE(objc_destructInstance);
UB_UNAVAILABLE(objc_duplicateClass);
UB_UNAVAILABLE(objc_enumerateClasses);
UB_UNAVAILABLE(objc_registerProtocol);
UB_UNAVAILABLE(objc_setEnumerationMutationHandler);
UB_UNAVAILABLE(objc_setForwardHandler);
UB_UNAVAILABLE(objc_setHook_getClass);
UB_UNAVAILABLE(objc_setHook_getImageName);
UB_UNAVAILABLE(object_copyFromZone);
UB_UNAVAILABLE(protocol_addMethodDescription);
UB_UNAVAILABLE(protocol_addProperty);
UB_UNAVAILABLE(protocol_addProtocol);
UB_UNAVAILABLE(sel_isMapped);
#undef OBJC_GETCLASSHOOK_DEFINED

// A selector may carry the types of its method, so that one name has several.
OBJC_EXPORT SEL sel_registerTypedName(const char *name, const char *types);
OBJC_EXPORT SEL sel_getTypedSelector(const char *name);
OBJC_EXPORT const char *sel_getTypeEncoding(SEL selector);

OBJC_EXPORT IMP objc_msg_lookup(id receiver, SEL selector);

// These read GCC's spelling of a type, and abort on Apple's spelling of a block or a bit-field.
OBJC_EXPORT int objc_sizeof_type(const char *type);
OBJC_EXPORT int objc_alignof_type(const char *type);
OBJC_EXPORT const char *objc_skip_type_qualifiers(const char *type);
OBJC_EXPORT const char *objc_skip_typespec(const char *type);
OBJC_EXPORT const char *objc_skip_argspec(const char *type);

#endif

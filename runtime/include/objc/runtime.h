// Inspecting and changing classes, methods, ivars, properties and protocols.
//
// A function with "copy" in its name returns memory for the caller to free(). A copied list ends with a null entry,
// an empty list is null, and `count` may be null. Null arguments give null, zero or NO.
#ifndef UNBRACKET_OBJC_RUNTIME_H
#define UNBRACKET_OBJC_RUNTIME_H

#ifdef __UNBRACKET__
#pragma unbracket keep_include
#endif

#include <objc/objc.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

typedef struct objc_method *Method;
typedef struct objc_ivar *Ivar;
typedef struct objc_category *Category;
typedef struct objc_property *objc_property_t;

#ifdef __OBJC__
@class Protocol;
#else
typedef struct objc_object Protocol;
#endif

struct objc_method_description {
  SEL name;
  char *types;
};

typedef struct {
  const char *name;
  const char *value;
} objc_property_attribute_t;

// Objects.
OBJC_EXPORT id class_createInstance(Class cls, size_t extraBytes) OBJC_RETURNS_RETAINED;
OBJC_EXPORT id object_copy(id object, size_t extraBytes) OBJC_ARC_UNAVAILABLE;
OBJC_EXPORT id object_dispose(id object) OBJC_ARC_UNAVAILABLE;
OBJC_EXPORT Class object_getClass(id object);
OBJC_EXPORT Class object_setClass(id object, Class cls);
OBJC_EXPORT BOOL object_isClass(id object);

// An object in the caller's own memory, which has to be zeroed, aligned and large enough.
OBJC_EXPORT id objc_constructInstance(Class cls, void *bytes) OBJC_ARC_UNAVAILABLE;
OBJC_EXPORT void *objc_destructInstance(id object) OBJC_ARC_UNAVAILABLE;

// An ivar without declared ownership is assigned, or retained by the WithStrongDefault forms.
OBJC_EXPORT id object_getIvar(id object, Ivar ivar);
OBJC_EXPORT void object_setIvar(id object, Ivar ivar, id value);
OBJC_EXPORT void object_setIvarWithStrongDefault(id object, Ivar ivar, id value);
OBJC_EXPORT Ivar object_getInstanceVariable(id object, const char *name, void **value) OBJC_ARC_UNAVAILABLE;
OBJC_EXPORT Ivar object_setInstanceVariable(id object, const char *name, void *value) OBJC_ARC_UNAVAILABLE;
OBJC_EXPORT Ivar object_setInstanceVariableWithStrongDefault(id object, const char *name,
                                                             void *value) OBJC_ARC_UNAVAILABLE;

// Finding classes. None of these sends +initialize. objc_getRequiredClass aborts if there is no such class.
OBJC_EXPORT Class objc_getClass(const char *name);
OBJC_EXPORT Class objc_lookUpClass(const char *name);
OBJC_EXPORT Class objc_getRequiredClass(const char *name);
OBJC_EXPORT Class objc_getMetaClass(const char *name);
OBJC_EXPORT int objc_getClassList(Class *buffer, int capacity);
OBJC_EXPORT Class *objc_copyClassList(unsigned int *count);

// Classes. The "get" functions search superclasses; the "copy" functions and class_conformsToProtocol do not.
OBJC_EXPORT const char *class_getName(Class cls);
OBJC_EXPORT BOOL class_isMetaClass(Class cls);
OBJC_EXPORT Class class_getSuperclass(Class cls);
OBJC_EXPORT Class class_setSuperclass(Class cls, Class superclass);
OBJC_EXPORT int class_getVersion(Class cls);
OBJC_EXPORT void class_setVersion(Class cls, int version);
OBJC_EXPORT size_t class_getInstanceSize(Class cls);
OBJC_EXPORT Ivar class_getInstanceVariable(Class cls, const char *name);
OBJC_EXPORT Ivar class_getClassVariable(Class cls, const char *name);
OBJC_EXPORT Ivar *class_copyIvarList(Class cls, unsigned int *count);
OBJC_EXPORT Method class_getInstanceMethod(Class cls, SEL selector);
OBJC_EXPORT Method class_getClassMethod(Class cls, SEL selector);
OBJC_EXPORT IMP class_getMethodImplementation(Class cls, SEL selector);
OBJC_EXPORT IMP class_getMethodImplementation_stret(Class cls, SEL selector);
OBJC_EXPORT BOOL class_respondsToSelector(Class cls, SEL selector);
OBJC_EXPORT Method *class_copyMethodList(Class cls, unsigned int *count);
OBJC_EXPORT BOOL class_conformsToProtocol(Class cls, Protocol *protocol);
OBJC_EXPORT Protocol * OBJC_UNRETAINED * class_copyProtocolList(Class cls, unsigned int *count);
OBJC_EXPORT objc_property_t class_getProperty(Class cls, const char *name);
OBJC_EXPORT objc_property_t *class_copyPropertyList(Class cls, unsigned int *count);

// Changing classes. The "add" functions return NO if the class already has such a member.
OBJC_EXPORT BOOL class_addMethod(Class cls, SEL selector, IMP function, const char *types);
OBJC_EXPORT IMP class_replaceMethod(Class cls, SEL selector, IMP function, const char *types);
OBJC_EXPORT BOOL class_addProtocol(Class cls, Protocol *protocol);
OBJC_EXPORT BOOL class_addProperty(Class cls, const char *name, const objc_property_attribute_t *attributes,
                                   unsigned int count);
OBJC_EXPORT void class_replaceProperty(Class cls, const char *name, const objc_property_attribute_t *attributes,
                                       unsigned int count);

// Building classes. Ivars can be added only between allocating and registering.
OBJC_EXPORT Class objc_allocateClassPair(Class superclass, const char *name, size_t extraBytes);
OBJC_EXPORT BOOL class_addIvar(Class cls, const char *name, size_t size, uint8_t log2Alignment, const char *type);
OBJC_EXPORT void objc_registerClassPair(Class cls);
OBJC_EXPORT void objc_disposeClassPair(Class cls);

// Methods. Arguments are counted from self.
OBJC_EXPORT SEL method_getName(Method method);
OBJC_EXPORT IMP method_getImplementation(Method method);
OBJC_EXPORT const char *method_getTypeEncoding(Method method);
OBJC_EXPORT struct objc_method_description *method_getDescription(Method method);
OBJC_EXPORT unsigned int method_getNumberOfArguments(Method method);
OBJC_EXPORT char *method_copyReturnType(Method method);
OBJC_EXPORT char *method_copyArgumentType(Method method, unsigned int position);
OBJC_EXPORT void method_getReturnType(Method method, char *buffer, size_t capacity);
OBJC_EXPORT void method_getArgumentType(Method method, unsigned int position, char *buffer, size_t capacity);
OBJC_EXPORT IMP method_setImplementation(Method method, IMP function);
OBJC_EXPORT void method_exchangeImplementations(Method first, Method second);

// Ivars.
OBJC_EXPORT const char *ivar_getName(Ivar ivar);
OBJC_EXPORT const char *ivar_getTypeEncoding(Ivar ivar);
OBJC_EXPORT ptrdiff_t ivar_getOffset(Ivar ivar);

// Properties.
OBJC_EXPORT const char *property_getName(objc_property_t property);
OBJC_EXPORT const char *property_getAttributes(objc_property_t property);
OBJC_EXPORT objc_property_attribute_t *property_copyAttributeList(objc_property_t property, unsigned int *count);
OBJC_EXPORT char *property_copyAttributeValue(objc_property_t property, const char *name);

// Protocols. The "get" functions search adopted protocols; the "copy" functions do not.
OBJC_EXPORT Protocol *objc_getProtocol(const char *name);
OBJC_EXPORT Protocol * OBJC_UNRETAINED * objc_copyProtocolList(unsigned int *count);
OBJC_EXPORT const char *protocol_getName(Protocol *protocol);
OBJC_EXPORT BOOL protocol_isEqual(Protocol *protocol, Protocol *other);
OBJC_EXPORT BOOL protocol_conformsToProtocol(Protocol *protocol, Protocol *other);
OBJC_EXPORT Protocol * OBJC_UNRETAINED * protocol_copyProtocolList(Protocol *protocol, unsigned int *count);
OBJC_EXPORT struct objc_method_description protocol_getMethodDescription(Protocol *protocol, SEL selector,
                                                                         BOOL isRequired, BOOL isInstance);
OBJC_EXPORT struct objc_method_description *protocol_copyMethodDescriptionList(Protocol *protocol, BOOL isRequired,
                                                                               BOOL isInstance, unsigned int *count);
OBJC_EXPORT objc_property_t protocol_getProperty(Protocol *protocol, const char *name, BOOL isRequired,
                                                 BOOL isInstance);
OBJC_EXPORT objc_property_t *protocol_copyPropertyList(Protocol *protocol, unsigned int *count);
OBJC_EXPORT objc_property_t *protocol_copyPropertyList2(Protocol *protocol, unsigned int *count, BOOL isRequired,
                                                        BOOL isInstance);

// Building protocols. A registered protocol cannot be changed.
OBJC_EXPORT Protocol *objc_allocateProtocol(const char *name);
OBJC_EXPORT void protocol_addMethodDescription(Protocol *protocol, SEL selector, const char *types, BOOL isRequired,
                                               BOOL isInstance);
OBJC_EXPORT void protocol_addProtocol(Protocol *protocol, Protocol *adopted);
OBJC_EXPORT void protocol_addProperty(Protocol *protocol, const char *name, const objc_property_attribute_t *attributes,
                                      unsigned int count, BOOL isRequired, BOOL isInstance);
OBJC_EXPORT void objc_registerProtocol(Protocol *protocol);

// Functions to be called, with the original arguments, for a message that no method or forwarding target takes.
OBJC_EXPORT void objc_setForwardHandler(void *handler, void *stretHandler);

// Weak variables, for code without __weak. objc_loadWeak autoreleases its result.
OBJC_EXPORT id objc_loadWeak(id *variable);
OBJC_EXPORT id objc_storeWeak(id *variable, id object);

// Associated objects. An atomic policy's value is retained and autoreleased when it is read. Nil removes a value.
typedef uintptr_t objc_AssociationPolicy;
enum {
  OBJC_ASSOCIATION_ASSIGN = 0,
  OBJC_ASSOCIATION_RETAIN_NONATOMIC = 1,
  OBJC_ASSOCIATION_COPY_NONATOMIC = 3,
  OBJC_ASSOCIATION_RETAIN = 01401,
  OBJC_ASSOCIATION_COPY = 01403
};
OBJC_EXPORT void objc_setAssociatedObject(id object, const void *key, id value, objc_AssociationPolicy policy);
OBJC_EXPORT id objc_getAssociatedObject(id object, const void *key);
OBJC_EXPORT void objc_removeAssociatedObjects(id object);

// A block as a method. It is copied, and takes self and then the arguments, without the selector.
OBJC_EXPORT IMP imp_implementationWithBlock(id block);
OBJC_EXPORT id imp_getBlock(IMP function);
OBJC_EXPORT BOOL imp_removeBlock(IMP function);

// Called when a collection changes during a for-in loop. Without a handler it aborts.
OBJC_EXPORT void objc_enumerationMutation(id collection);
OBJC_EXPORT void objc_setEnumerationMutationHandler(void (*handler)(id collection));

// Images: the executable and the shared libraries that define classes, by path. A class built at run time has none.
OBJC_EXPORT const char **objc_copyImageNames(unsigned int *count);
OBJC_EXPORT const char *class_getImageName(Class cls);
OBJC_EXPORT const char **objc_copyClassNamesForImage(const char *image, unsigned int *count);

// Calls a `void (^)(Class, BOOL *stop)` for each class of an image that passes the filters that are not null. The image
// is a handle from dlopen, an address in it, null for the caller's, or OBJC_DYNAMIC_CLASSES.
#define OBJC_DYNAMIC_CLASSES ((const void *)-1)
#ifdef __BLOCKS__
typedef void (^objc_class_visitor)(Class cls, BOOL *stop);
#else
typedef id objc_class_visitor;
#endif
OBJC_EXPORT void objc_enumerateClasses(const void *image, const char *namePrefix, Protocol *conformingTo,
                                       Class subclassing, objc_class_visitor block);

// Hooks for a class name that is not registered, and for class_getImageName. The old hook is stored before the new one
// can run, which should pass on to it whatever it does not know.
typedef BOOL (*objc_hook_getClass)(const char *name, Class *result);
typedef BOOL (*objc_hook_getImageName)(Class cls, const char **result);
#define OBJC_GETCLASSHOOK_DEFINED 1
OBJC_EXPORT void objc_setHook_getClass(objc_hook_getClass hook, objc_hook_getClass *old);
OBJC_EXPORT void objc_setHook_getImageName(objc_hook_getImageName hook, objc_hook_getImageName *old);

// Which words of a class's own ivars are strong, or weak. Each byte skips (high nibble) and then marks (low nibble)
// that many words; a zero ends the list. Null if there are none.
OBJC_EXPORT const uint8_t *class_getIvarLayout(Class cls);
OBJC_EXPORT const uint8_t *class_getWeakIvarLayout(Class cls);

// A registered sibling of `original` with the same members.
OBJC_EXPORT Class objc_duplicateClass(Class original, const char *name, size_t extraBytes);

// Older spellings. Zones are ignored.
OBJC_EXPORT IMP class_lookupMethod(Class cls, SEL selector);
OBJC_EXPORT BOOL class_respondsToMethod(Class cls, SEL selector);
OBJC_EXPORT id class_createInstanceFromZone(Class cls, size_t extraBytes, void *zone) OBJC_ARC_UNAVAILABLE;
OBJC_EXPORT id object_copyFromZone(id object, size_t extraBytes, void *zone) OBJC_ARC_UNAVAILABLE;
OBJC_EXPORT void _objc_flush_caches(Class cls);

// The characters of type encodings.
#define _C_ID '@'
#define _C_CLASS '#'
#define _C_SEL ':'
#define _C_CHR 'c'
#define _C_UCHR 'C'
#define _C_SHT 's'
#define _C_USHT 'S'
#define _C_INT 'i'
#define _C_UINT 'I'
#define _C_LNG 'l'
#define _C_ULNG 'L'
#define _C_LNG_LNG 'q'
#define _C_ULNG_LNG 'Q'
#define _C_INT128 't'
#define _C_UINT128 'T'
#define _C_FLT 'f'
#define _C_DBL 'd'
#define _C_LNG_DBL 'D'
#define _C_BFLD 'b'
#define _C_BOOL 'B'
#define _C_VOID 'v'
#define _C_UNDEF '?'
#define _C_PTR '^'
#define _C_CHARPTR '*'
#define _C_ATOM '%'
#define _C_ARY_B '['
#define _C_ARY_E ']'
#define _C_UNION_B '('
#define _C_UNION_E ')'
#define _C_STRUCT_B '{'
#define _C_STRUCT_E '}'
#define _C_VECTOR '!'
#define _C_COMPLEX 'j'
#define _C_ATOMIC 'A'
#define _C_CONST 'r'
#define _C_IN 'n'
#define _C_INOUT 'N'
#define _C_OUT 'o'
#define _C_BYCOPY 'O'
#define _C_BYREF 'R'
#define _C_ONEWAY 'V'

#endif

#import "system/KeyValueCoding.h"

#import "values/Scalars.h"

NSExceptionName const NSUndefinedKeyException = @"NSUnknownKeyException";

// No accessor or ivar is looked for under a longer name.
enum { nameCapacity = 512 };

static BOOL spell(char name[nameCapacity], const char *prefix, NSString *key, const char *suffix) {
  if (!key)
    [NSException raise:NSInvalidArgumentException format:@"*** Key-value coding was given a nil key"];
  const char *text = key.UTF8String ?: "";
  size_t start = strlen(prefix), length = strlen(text);
  if (!length || length < key.length || start + length + strlen(suffix) >= nameCapacity)
    return NO;
  strcpy(stpcpy(stpcpy(name, prefix), text), suffix);
  if (start && prefix[start - 1] != '_' && text[0] >= 'a' && text[0] <= 'z')
    name[start] += 'A' - 'a';
  return YES;
}

Method UBMethodForKey(id object, const char *prefix, NSString *key, const char *suffix) {
  char name[nameCapacity];
  return spell(name, prefix, key, suffix) ? class_getInstanceMethod(object_getClass(object), sel_registerName(name))
                                          : NULL;
}

// The first letter of the type of the result, or of the first argument.
static char resultCode(Method method) { return *UBUnqualified(method_getTypeEncoding(method) ?: "@"); }

static char argumentCode(Method method) {
  char type[16] = "";
  method_getArgumentType(method, 2, type, sizeof type - 1);
  return *UBUnqualified(type) ?: '@';
}

static Method getterForKey(id object, NSString *key) {
  static const char *const prefixes[] = {"get", "", "is", "_get", "_"};
  for (size_t index = 0; index < sizeof prefixes / sizeof *prefixes; index++) {
    Method method = UBMethodForKey(object, prefixes[index], key, "");
    if (method && resultCode(method) != 'v' && !strchr(sel_getName(method_getName(method)), ':'))
      return method;
  }
  return NULL;
}

Method UBSetterForKey(id object, NSString *key) {
  return UBMethodForKey(object, "set", key, ":") ?: UBMethodForKey(object, "_set", key, ":");
}

Ivar UBIvarForKey(id object, NSString *key) {
  if (![[object class] accessInstanceVariablesDirectly])
    return NULL;
  static const char *const prefixes[] = {"_", "_is", "", "is"};
  for (size_t index = 0; index < sizeof prefixes / sizeof *prefixes; index++) {
    char name[nameCapacity];
    Ivar ivar = spell(name, prefixes[index], key, "") ? class_getInstanceVariable(object_getClass(object), name) : NULL;
    // A bit-field's type string does not say where its bits are.
    if (ivar && ivar_getTypeEncoding(ivar)[0] != 'b')
      return ivar;
  }
  return NULL;
}

static NSInvocation *invocationOf(id object, Method method) {
  NSMethodSignature *signature = [NSMethodSignature signatureWithObjCTypes:method_getTypeEncoding(method)];
  NSInvocation *invocation = [NSInvocation invocationWithMethodSignature:signature];
  invocation.target = object;
  invocation.selector = method_getName(method);
  return invocation;
}

static id callGetter(id object, Method method) {
  void (*function)(void) = (void (*)(void))method_getImplementation(method);
  SEL selector = method_getName(method);
  switch (resultCode(method)) {
  case '@':
  case '#':
    return ((id (*)(id, SEL))function)(object, selector);
#define GET(code, Type, Name, accessor, field)                                                                         \
  case code:                                                                                                           \
    return [NSNumber numberWith##Name:((Type (*)(id, SEL))function)(object, selector)];
    UB_SCALARS(GET)
    GET('B', bool, Bool, boolValue, integer)
  }
  NSInvocation *invocation = invocationOf(object, method);
  [invocation invoke];
  void *bytes = [NSMutableData dataWithLength:invocation.methodSignature.methodReturnLength].mutableBytes;
  [invocation getReturnValue:bytes];
  return UBBox(bytes, invocation.methodSignature.methodReturnType);
}

static void callSetter(id object, Method method, char code, id value) {
  void (*function)(void) = (void (*)(void))method_getImplementation(method);
  SEL selector = method_getName(method);
  switch (code) {
  case '@':
  case '#':
    ((void (*)(id, SEL, id))function)(object, selector, value);
    return;
#define SET(code, Type, Name, accessor, field)                                                                         \
  case code: {                                                                                                         \
    Type scalar;                                                                                                       \
    UBUnbox(value, @encode(Type), &scalar);                                                                            \
    ((void (*)(id, SEL, Type))function)(object, selector, scalar);                                                     \
    return;                                                                                                            \
  }
    UB_SCALARS(SET)
    SET('B', bool, Bool, boolValue, integer)
  }
  NSInvocation *invocation = invocationOf(object, method);
  const char *type = UBUnqualified([invocation.methodSignature getArgumentTypeAtIndex:2]);
  NSUInteger size = 0;
  NSGetSizeAndAlignment(type, &size, NULL);
  void *bytes = [NSMutableData dataWithLength:size].mutableBytes;
  UBUnbox(value, type, bytes);
  [invocation setArgument:bytes atIndex:2];
  [invocation invoke];
}

static void *addressOf(id object, Ivar ivar) { return (char *)(__bridge void *)object + ivar_getOffset(ivar); }

// An ivar's type string also names the fields of a struct, in quotes. The value has to equal one made with @encode.
static id boxIvar(id object, Ivar ivar) {
  const char *named = ivar_getTypeEncoding(ivar);
  char type[strlen(named) + 1], *end = type;
  for (BOOL inName = NO; *named; named++) {
    if (*named == '"')
      inName = !inName;
    else if (!inName)
      *end++ = *named;
  }
  *end = 0;
  return UBBox(addressOf(object, ivar), type);
}

static void raiseUndefinedKey(id object, const char *method, NSString *key) {
  NSString *reason =
      [NSString stringWithFormat:@"[<%@ %p> %s]: this class is not key value coding-compliant for the key %@.",
                                 [object class], object, method, key];
  NSDictionary *info = @{@"NSTargetObjectUserInfoKey" : object, @"NSUnknownUserInfoKey" : key ?: NSNull.null};
  [[NSException exceptionWithName:NSUndefinedKeyException reason:reason userInfo:info] raise];
}

NSString *UBSplitKeyPath(NSString *path, NSString **rest) {
  NSUInteger dot = path ? [path rangeOfString:@"." options:NSLiteralSearch].location : NSNotFound;
  *rest = dot == NSNotFound ? nil : [path substringFromIndex:dot + 1];
  return dot == NSNotFound ? path : [path substringToIndex:dot];
}

@implementation NSObject (NSKeyValueCoding)

+ (BOOL)accessInstanceVariablesDirectly {
  return YES;
}

- (id)valueForKey:(NSString *)key {
  Method getter = getterForKey(self, key);
  if (getter)
    return callGetter(self, getter);
  id collection = UBCollectionForKey(self, key);
  if (collection)
    return collection;
  Ivar ivar = UBIvarForKey(self, key);
  if (!ivar)
    return [self valueForUndefinedKey:key];
  return ivar_getTypeEncoding(ivar)[0] == '@' ? object_getIvar(self, ivar) : boxIvar(self, ivar);
}

- (void)setValue:(id)value forKey:(NSString *)key {
  Method setter = UBSetterForKey(self, key);
  Ivar ivar = setter ? NULL : UBIvarForKey(self, key);
  if (!setter && !ivar) {
    [self setValue:value forUndefinedKey:key];
    return;
  }
  char code = setter ? argumentCode(setter) : *UBUnqualified(ivar_getTypeEncoding(ivar));
  BOOL isObject = code == '@' || code == '#';
  if (!value && !isObject)
    [self setNilValueForKey:key];
  else if (setter)
    callSetter(self, setter, code, value);
  else if (isObject)
    object_setIvarWithStrongDefault(self, ivar, value);
  else
    UBUnbox(value, UBUnqualified(ivar_getTypeEncoding(ivar)), addressOf(self, ivar));
}

- (BOOL)validateValue:(inout id *)value forKey:(NSString *)key error:(out NSError **)error {
  Method method = UBMethodForKey(self, "validate", key, ":error:");
  if (!method)
    return YES;
  void (*function)(void) = (void (*)(void))method_getImplementation(method);
  return ((BOOL (*)(id, SEL, id __autoreleasing *, NSError *__autoreleasing *))function)(self, method_getName(method),
                                                                                         value, error);
}

- (NSMutableArray *)mutableArrayValueForKey:(NSString *)key {
  return UBMutableArrayForKey(self, key);
}

- (id)valueForKeyPath:(NSString *)path {
  NSString *rest, *key = UBSplitKeyPath(path, &rest);
  id value = [self valueForKey:key];
  return rest ? [value valueForKeyPath:rest] : value;
}

- (void)setValue:(id)value forKeyPath:(NSString *)path {
  NSString *rest, *key = UBSplitKeyPath(path, &rest);
  if (rest)
    [[self valueForKey:key] setValue:value forKeyPath:rest];
  else
    [self setValue:value forKey:key];
}

- (NSMutableArray *)mutableArrayValueForKeyPath:(NSString *)path {
  NSString *rest, *key = UBSplitKeyPath(path, &rest);
  return rest ? [[self valueForKey:key] mutableArrayValueForKeyPath:rest] : [self mutableArrayValueForKey:key];
}

- (BOOL)validateValue:(inout id *)value forKeyPath:(NSString *)path error:(out NSError **)error {
  NSString *rest, *key = UBSplitKeyPath(path, &rest);
  return rest ? [[self valueForKey:key] validateValue:value forKeyPath:rest error:error]
              : [self validateValue:value forKey:key error:error];
}

- (NSDictionary<NSString *, id> *)dictionaryWithValuesForKeys:(NSArray<NSString *> *)keys {
  NSMutableDictionary *values = [NSMutableDictionary dictionary];
  for (NSString *key in keys)
    values[key] = [self valueForKey:key] ?: NSNull.null;
  return values;
}

- (void)setValuesForKeysWithDictionary:(NSDictionary<NSString *, id> *)values {
  for (NSString *key in values.allKeys) {
    id value = values[key];
    [self setValue:value == NSNull.null ? nil : value forKey:key];
  }
}

- (id)valueForUndefinedKey:(NSString *)key {
  raiseUndefinedKey(self, "valueForUndefinedKey:", key);
  return nil;
}

- (void)setValue:(id)value forUndefinedKey:(NSString *)key {
  raiseUndefinedKey(self, "setValue:forUndefinedKey:", key);
}

- (void)setNilValueForKey:(NSString *)key {
  [NSException
       raise:NSInvalidArgumentException
      format:@"[<%@ %p> setNilValueForKey]: could not set nil as the value for the key %@.", [self class], self, key];
}

@end

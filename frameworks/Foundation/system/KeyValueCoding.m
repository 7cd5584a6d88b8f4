#import "system/KeyValueCoding.h"

#import "strings/Storage.h"
#import "values/Scalars.h"

NSExceptionName const NSUndefinedKeyException = @"NSUnknownKeyException";

static NSInvocation *invocationOf(id object, SEL selector) {
  Method method = class_getInstanceMethod(object_getClass(object), selector);
  NSMethodSignature *signature = [NSMethodSignature signatureWithObjCTypes:method_getTypeEncoding(method)];
  NSInvocation *invocation = [NSInvocation invocationWithMethodSignature:signature];
  invocation.target = object;
  invocation.selector = selector;
  return invocation;
}

static id callGetter(__unsafe_unretained id object, UBAccessor accessor) {
  void (*function)(void) = (void (*)(void))accessor.function;
  SEL selector = accessor.selector;
  switch (accessor.code) {
  case '@':
  case '#':
    return ((id (*)(id, SEL))function)(object, selector);
#define GET(code, Type, Name, accessor, field)                                                                         \
  case code:                                                                                                           \
    return [NSNumber numberWith##Name:((Type (*)(id, SEL))function)(object, selector)];
    UB_SCALARS(GET)
    GET('B', bool, Bool, boolValue, integer)
  }
  NSInvocation *invocation = invocationOf(object, selector);
  [invocation invoke];
  void *bytes = [NSMutableData dataWithLength:invocation.methodSignature.methodReturnLength].mutableBytes;
  [invocation getReturnValue:bytes];
  return UBBox(bytes, invocation.methodSignature.methodReturnType);
}

static void callSetter(id object, UBAccessor accessor, id value) {
  void (*function)(void) = (void (*)(void))accessor.function;
  SEL selector = accessor.selector;
  switch (accessor.code) {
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
  NSInvocation *invocation = invocationOf(object, selector);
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

NSString *UBSplitKeyPath(__unsafe_unretained NSString *path, NSString **rest) {
  UBText text = path ? [path ub_text] : ub_text_make(NULL, 0, false);
  size_t dot = 0;
  while (dot < text.length && ub_text_at(text, dot) != '.')
    dot++;
  *rest = dot == text.length ? nil : ub_string_with_text(ub_text_slice(text, dot + 1, text.length));
  return dot == text.length ? path : ub_string_with_text(ub_text_slice(text, 0, dot));
}

@implementation NSObject (NSKeyValueCoding)

+ (BOOL)accessInstanceVariablesDirectly {
  return YES;
}

- (id)valueForKey:(__unsafe_unretained NSString *)key {
  UBAccessor getter = UBGetterForKey(self, key);
  if (getter.code)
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
  UBAccessor setter = UBSetterForKey(self, key);
  Ivar ivar = setter.code ? NULL : UBIvarForKey(self, key);
  if (!setter.code && !ivar) {
    [self setValue:value forUndefinedKey:key];
    return;
  }
  char code = setter.code ?: *UBUnqualified(ivar_getTypeEncoding(ivar));
  BOOL isObject = code == '@' || code == '#';
  if (!value && !isObject)
    [self setNilValueForKey:key];
  else if (setter.code)
    callSetter(self, setter, value);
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

#import "collections/Checks.h"

NSExceptionName const NSInvalidArchiveOperationException = @"NSInvalidArchiveOperationException";
NSExceptionName const NSInvalidUnarchiveOperationException = @"NSInvalidUnarchiveOperationException";

#define BOXED(Name, Type, accessor)                                                                                    \
  -(void)encode##Name : (Type)value forKey : (NSString *)key {                                                         \
    [self encodeObject:@(value) forKey:key];                                                                           \
  }                                                                                                                    \
  -(Type)decode##Name##ForKey : (NSString *)key {                                                                      \
    return [(NSNumber *)[self decodeObjectForKey:key] accessor];                                                       \
  }

@implementation NSCoder

- (BOOL)allowsKeyedCoding {
  return NO;
}
- (BOOL)requiresSecureCoding {
  return NO;
}

- (BOOL)containsValueForKey:(NSString *)key {
  UBRaiseAbstract(self, _cmd);
}
- (void)encodeObject:(id)object forKey:(NSString *)key {
  UBRaiseAbstract(self, _cmd);
}
- (id)decodeObjectForKey:(NSString *)key {
  UBRaiseAbstract(self, _cmd);
}
- (void)encodeValueOfObjCType:(const char *)type at:(const void *)address {
  UBRaiseAbstract(self, _cmd);
}
- (void)decodeValueOfObjCType:(const char *)type at:(void *)address {
  UBRaiseAbstract(self, _cmd);
}

BOXED(Bool, BOOL, boolValue)
BOXED(Int, int, intValue)
BOXED(Int32, int32_t, intValue)
BOXED(Int64, int64_t, longLongValue)
BOXED(Integer, NSInteger, integerValue)
BOXED(Float, float, floatValue)
BOXED(Double, double, doubleValue)

- (void)encodeConditionalObject:(id)object forKey:(NSString *)key {
  [self encodeObject:object forKey:key];
}
- (void)encodeBytes:(const uint8_t *)bytes length:(NSUInteger)length forKey:(NSString *)key {
  [self encodeObject:[NSData dataWithBytes:bytes length:length] forKey:key];
}

- (const uint8_t *)decodeBytesForKey:(NSString *)key returnedLength:(NSUInteger *)length {
  __autoreleasing NSData *data = [self decodeObjectForKey:key];
  if (length)
    *length = data.length;
  return data.bytes;
}

- (id)decodeObjectOfClass:(Class)allowed forKey:(NSString *)key {
  return [self decodeObjectOfClasses:[NSSet setWithObject:allowed] forKey:key];
}

- (id)decodeObjectOfClasses:(NSSet<Class> *)allowed forKey:(NSString *)key {
  id object = [self decodeObjectForKey:key];
  if (!object || !self.requiresSecureCoding)
    return object;
  for (Class kind in allowed)
    if ([object isKindOfClass:kind])
      return object;
  [NSException raise:NSInvalidUnarchiveOperationException
              format:@"value for key '%@' was of unexpected class '%@'", key, [object class]];
  return nil;
}

- (void)encodeObject:(id)object {
  [self encodeValueOfObjCType:@encode(id) at:&object];
}
- (void)encodeRootObject:(id)object {
  [self encodeObject:object];
}

// An object that is decoded as a value arrives retained.
- (id)decodeObject {
  void *object = NULL;
  [self decodeValueOfObjCType:@encode(id) at:&object];
  return (__bridge_transfer id)object;
}

@end

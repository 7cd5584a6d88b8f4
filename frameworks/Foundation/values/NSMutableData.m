#import "values/Data.h"

#include "core/Buffer.h"

#include <unbracket/shortcuts.h>

@interface UBMutableData : NSMutableData
@end

static NSUInteger checkedSum(NSUInteger length, NSUInteger extra) {
  if (extra > NSIntegerMax - length)
    [NSException raise:NSInvalidArgumentException format:@"*** NSMutableData cannot grow by %lu bytes", extra];
  return length + extra;
}

static inline BOOL pointsInto(const void *pointer, const void *bytes, NSUInteger length) {
  return (uintptr_t)pointer - (uintptr_t)bytes < length;
}

@implementation NSMutableData

@dynamic length;

+ (instancetype)allocWithZone:(NSZone *)zone {
  return class_createInstance(self == [NSMutableData class] ? [UBMutableData class] : self, 0);
}

+ (instancetype)dataWithCapacity:(NSUInteger)capacity {
  return [[self alloc] initWithCapacity:capacity];
}
+ (instancetype)dataWithLength:(NSUInteger)length {
  return [[self alloc] initWithLength:length];
}
- (instancetype)initWithCapacity:(NSUInteger)capacity {
  return [super init];
}

- (instancetype)initWithLength:(NSUInteger)length {
  self = [self initWithCapacity:length];
  self.length = length;
  return self;
}

- (instancetype)initWithBytes:(const void *)bytes length:(NSUInteger)length {
  self = [self initWithCapacity:length];
  [self appendBytes:bytes length:length];
  return self;
}

- (void *)mutableBytes {
  UBRaiseNotOverridden(self, _cmd);
}
- (void)setLength:(NSUInteger)length {
  UBRaiseNotOverridden(self, _cmd);
}

// Null bytes stand for zeros.
- (void)replaceBytesInRange:(NSRange)range withBytes:(const void *)bytes length:(NSUInteger)length {
  UBCheckDataRange(self, _cmd, range);
  NSUInteger oldLength = self.length, newLength = checkedSum(oldLength - range.length, length);
  if (!length && !range.length)
    return;
  __attribute__((objc_precise_lifetime)) NSData *source = nil;
  if (length != range.length && pointsInto(bytes, self.bytes, oldLength)) {
    source = [[NSData alloc] initWithBytes:bytes length:length];
    bytes = source.bytes;
  }
  if (newLength > oldLength)
    self.length = newLength;
  char *start = (char *)self.mutableBytes + range.location;
  if (length != range.length)
    memmove(start + length, start + range.length, oldLength - NSMaxRange(range));
  bytes ? memmove(start, bytes, length) : memset(start, 0, length);
  if (newLength < oldLength)
    self.length = newLength;
}

// The range may run past the end, and the data grows to hold it.
- (void)replaceBytesInRange:(NSRange)range withBytes:(const void *)bytes {
  UBCheckDataRange(self, _cmd, NSMakeRange(range.location, 0));
  NSRange existing = NSMakeRange(range.location, MIN(range.length, self.length - range.location));
  [self replaceBytesInRange:existing withBytes:bytes length:range.length];
}

- (void)resetBytesInRange:(NSRange)range {
  const void *zeros = NULL;
  [self replaceBytesInRange:range withBytes:zeros];
}

- (void)appendBytes:(const void *)bytes length:(NSUInteger)length {
  [self replaceBytesInRange:NSMakeRange(self.length, 0) withBytes:bytes length:length];
}

- (void)appendData:(NSData *)data {
  [self appendBytes:data.bytes length:data.length];
}
- (void)increaseLengthBy:(NSUInteger)extra {
  self.length = checkedSum(self.length, extra);
}
- (void)setData:(NSData *)data {
  [self replaceBytesInRange:NSMakeRange(0, self.length) withBytes:data.bytes length:data.length];
}

@end

@implementation UBMutableData {
  char *_bytes;
  NSUInteger _length, _capacity;
}

static void reserve(UBMutableData *data, NSUInteger needed) {
  NSUInteger capacity = data->_capacity ? MAX(needed, data->_capacity + data->_capacity / 2 + 8) : needed;
  data->_bytes = UBRequireMemory(ub_buffer_grow(data->_bytes, data->_capacity, capacity), capacity);
  data->_capacity = capacity;
}

- (instancetype)initWithCapacity:(NSUInteger)capacity {
  if (capacity > _capacity)
    reserve(self, capacity);
  return self;
}

- (void)dealloc {
  ub_buffer_free(_bytes, _capacity);
}
+ (void)initialize {
  if (self == [UBMutableData class])
    ub_class_set_size_getter(self, @selector(length), "_length", 0);
}

- (NSUInteger)length {
  return _length;
}
- (const void *)bytes {
  return _bytes;
}
- (void *)mutableBytes {
  return _bytes;
}

- (void)setLength:(NSUInteger)length {
  if (length > _capacity)
    reserve(self, length);
  if (length > _length)
    memset(_bytes + _length, 0, length - _length);
  _length = length;
}

- (void)appendBytes:(const void *)bytes length:(NSUInteger)length {
  if (!bytes || !length) {
    [self increaseLengthBy:length];
    return;
  }
  if (length > _capacity - _length) {
    NSUInteger offset = (uintptr_t)bytes - (uintptr_t)_bytes;
    BOOL areOwn = pointsInto(bytes, _bytes, _length);
    reserve(self, checkedSum(_length, length));
    bytes = areOwn ? _bytes + offset : bytes;
  }
  memmove(_bytes + _length, bytes, length);
  _length += length;
}

@end

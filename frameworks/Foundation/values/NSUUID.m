#import <Foundation/Foundation.h>

static const char shape[] = "xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx", digits[] = "0123456789ABCDEF";

@implementation NSUUID {
  uuid_t _bytes;
}

+ (instancetype)UUID {
  return [self new];
}

- (instancetype)init {
  uuid_t bytes;
  arc4random_buf(bytes, sizeof bytes);
  bytes[6] = (bytes[6] & 0x0F) | 0x40; // the version
  bytes[8] = (bytes[8] & 0x3F) | 0x80; // the variant
  return [self initWithUUIDBytes:bytes];
}

- (instancetype)initWithUUIDBytes:(const unsigned char *)bytes {
  if ((self = [super init]) && bytes)
    memcpy(_bytes, bytes, sizeof _bytes);
  return self;
}

- (instancetype)initWithUUIDString:(NSString *)string {
  if (string.length != strlen(shape))
    return nil;
  uuid_t bytes = {0};
  for (size_t index = 0, nibble = 0; shape[index]; index++) {
    unichar unit = [string characterAtIndex:index];
    if (shape[index] == '-' ? unit != '-' : unit >= 128 || !isxdigit(unit))
      return nil;
    if (unit == '-')
      continue;
    bytes[nibble / 2] = bytes[nibble / 2] << 4 | (strchr(digits, toupper(unit)) - digits);
    nibble++;
  }
  return [self initWithUUIDBytes:bytes];
}

- (NSString *)UUIDString {
  char text[sizeof shape];
  memcpy(text, shape, sizeof shape);
  for (size_t index = 0, nibble = 0; shape[index]; index++) {
    if (shape[index] == '-')
      continue;
    text[index] = digits[nibble % 2 ? _bytes[nibble / 2] & 15 : _bytes[nibble / 2] >> 4];
    nibble++;
  }
  return @(text);
}

- (void)getUUIDBytes:(unsigned char *)bytes {
  memcpy(bytes, _bytes, sizeof _bytes);
}

- (NSComparisonResult)compare:(NSUUID *)other {
  uuid_t theirs = {0};
  [other getUUIDBytes:theirs];
  int order = memcmp(_bytes, theirs, sizeof _bytes);
  return (order > 0) - (order < 0);
}

- (BOOL)isEqual:(id)other {
  return [other isKindOfClass:[NSUUID class]] && [self compare:other] == NSOrderedSame;
}

- (NSUInteger)hash {
  uint64_t halves[2];
  memcpy(halves, _bytes, sizeof halves);
  return halves[0] * 31 + halves[1];
}

- (id)copyWithZone:(NSZone *)zone {
  return self;
}
- (NSString *)description {
  return self.UUIDString;
}

@end

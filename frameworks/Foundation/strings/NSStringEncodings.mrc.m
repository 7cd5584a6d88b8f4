// Strings to bytes and files, and back.
#import "strings/Storage.h"

#import <Foundation/Foundation.h>
#include <objc/runtime.h>

// Autoreleased, with zeros after the text; null if the encoding lacks one of its characters.
static char *encode(UBText text, NSStringEncoding encoding, NSUInteger options, NSUInteger *count) {
  // Short text is encoded as it is measured. No unit takes more than four bytes, nor does a byte order mark.
  char early[1024];
  BOOL isShort = text.length < sizeof early / 4 - 1;
  UBEncoded size = ub_text_encode(text, encoding, options, isShort ? early : NULL, sizeof early);
  if (size.unitCount < text.length)
    return NULL;
  char *bytes = ub_pooled_bytes(size.byteCount + sizeof(UTF32Char));
  if (isShort)
    memcpy(bytes, early, size.byteCount);
  else
    ub_text_encode(text, encoding, options, bytes, size.byteCount + sizeof(UTF32Char));
  if (count)
    *count = size.byteCount;
  return bytes;
}

static void reportEncoding(NSError **error, NSInteger code, NSString *path, NSStringEncoding encoding) {
  if (!error)
    return;
  NSString *description = [NSString
      stringWithFormat:@"The file “%@” couldn’t be %s using the specified text encoding.", path.lastPathComponent,
                       code == NSFileWriteInapplicableStringEncodingError ? "saved" : "opened"];
  NSDictionary *details =
      @{NSFilePathErrorKey : path,
        NSStringEncodingErrorKey : @(encoding),
        NSLocalizedDescriptionKey : description};
  *error = [NSError errorWithDomain:NSCocoaErrorDomain code:code userInfo:details];
}

static int hexValue(char digit) { return isdigit(digit) ? digit - '0' : (digit | 32) - 'a' + 10; }

@implementation NSString (NSStringEncodings)

+ (NSStringEncoding)defaultCStringEncoding {
  return NSUTF8StringEncoding;
}

+ (instancetype)stringWithUTF8String:(const char *)bytes {
  return [self stringWithCString:bytes encoding:NSUTF8StringEncoding];
}

+ (instancetype)stringWithCString:(const char *)bytes encoding:(NSStringEncoding)encoding {
  return UBReturned([[self alloc] initWithCString:bytes encoding:encoding]);
}

- (instancetype)initWithUTF8String:(const char *)bytes {
  return [self initWithCString:bytes encoding:NSUTF8StringEncoding];
}

- (instancetype)initWithCString:(const char *)bytes encoding:(NSStringEncoding)encoding {
  if (!bytes) {
    [self release];
    ub_string_raise_nil(_cmd);
  }
  return [self initWithBytes:bytes length:strlen(bytes) encoding:encoding];
}

- (instancetype)initWithData:(NSData *)data encoding:(NSStringEncoding)encoding {
  return [self initWithBytes:data.bytes length:data.length encoding:encoding];
}

- (instancetype)initWithBytes:(const void *)bytes length:(NSUInteger)length encoding:(NSStringEncoding)encoding {
  UB_BUILDER(scratch);
  UBText text;
  if (ub_text_decode(bytes, length, encoding, &scratch, &text))
    return [self initWithUBText:text];
  [self release];
  return nil;
}

- (instancetype)initWithBytesNoCopy:(void *)bytes
                             length:(NSUInteger)length
                           encoding:(NSStringEncoding)encoding
                       freeWhenDone:(BOOL)frees {
  self = [self initWithBytes:bytes length:length encoding:encoding];
  if (self && frees)
    free(bytes);
  return self;
}

- (const char *)UTF8String {
  return encode([self ub_text], NSUTF8StringEncoding, 0, NULL);
}

- (const char *)cStringUsingEncoding:(NSStringEncoding)encoding {
  return encoding == NSUTF8StringEncoding ? self.UTF8String : encode([self ub_text], encoding, 0, NULL);
}

- (BOOL)getCString:(char *)buffer maxLength:(NSUInteger)capacity encoding:(NSStringEncoding)encoding {
  size_t terminator = ub_encoding_unit_size(encoding);
  if (capacity < terminator)
    return NO;
  UBText text = [self ub_text];
  UBEncoded done = ub_text_encode(text, encoding, 0, buffer, capacity - terminator);
  memset(buffer + done.byteCount, 0, terminator);
  return done.unitCount == text.length;
}

- (BOOL)getBytes:(void *)buffer
         maxLength:(NSUInteger)capacity
        usedLength:(NSUInteger *)used
          encoding:(NSStringEncoding)encoding
           options:(NSStringEncodingConversionOptions)options
             range:(NSRange)range
    remainingRange:(NSRangePointer)remaining {
  UBEncoded done = ub_text_encode(ub_text_of_range(_cmd, self, range), encoding, options, buffer, capacity);
  if (used)
    *used = done.byteCount;
  if (remaining)
    *remaining = NSMakeRange(range.location + done.unitCount, range.length - done.unitCount);
  return done.unitCount > 0 || range.length == 0;
}

- (NSData *)dataUsingEncoding:(NSStringEncoding)encoding {
  return [self dataUsingEncoding:encoding allowLossyConversion:NO];
}

- (NSData *)dataUsingEncoding:(NSStringEncoding)encoding allowLossyConversion:(BOOL)lossy {
  UBText text = [self ub_text];
  if (!text.wide && encoding == NSUTF8StringEncoding)
    return [NSData dataWithBytes:text.units length:text.length];
  NSUInteger count = 0;
  NSUInteger options =
      NSStringEncodingConversionExternalRepresentation | (lossy ? NSStringEncodingConversionAllowLossy : 0);
  char *bytes = encode(text, encoding, options, &count);
  return bytes ? [NSData dataWithBytes:bytes length:count] : nil;
}

- (BOOL)canBeConvertedToEncoding:(NSStringEncoding)encoding {
  return !self.length || [self lengthOfBytesUsingEncoding:encoding];
}

- (NSUInteger)lengthOfBytesUsingEncoding:(NSStringEncoding)encoding {
  UBText text = [self ub_text];
  UBEncoded size = ub_text_encode(text, encoding, 0, NULL, 0);
  return size.unitCount == text.length ? size.byteCount : 0;
}

- (NSUInteger)maximumLengthOfBytesUsingEncoding:(NSStringEncoding)encoding {
  if (encoding == NSUTF8StringEncoding || encoding == NSJapaneseEUCStringEncoding)
    return self.length * 3;
  return self.length * (encoding == NSShiftJISStringEncoding ? 2 : ub_encoding_unit_size(encoding));
}

- (NSString *)stringByAddingPercentEncodingWithAllowedCharacters:(NSCharacterSet *)allowed {
  NSUInteger count = 0;
  const char *bytes = encode([self ub_text], NSUTF8StringEncoding, 0, &count);
  UB_BUILDER(result);
  for (NSUInteger index = 0; index < count; index++) {
    unsigned char byte = bytes[index];
    const char *digits = "0123456789ABCDEF", escape[] = {'%', digits[byte >> 4], digits[byte & 15]};
    if (byte < 128 && [allowed characterIsMember:byte])
      ub_builder_append_point(&result, byte);
    else
      ub_builder_append(&result, ub_text_make(escape, sizeof escape, false));
  }
  return bytes ? ub_string_with_text(result.text) : nil;
}

- (NSString *)stringByRemovingPercentEncoding {
  NSUInteger count = 0, kept = 0;
  char *bytes = encode([self ub_text], NSUTF8StringEncoding, 0, &count);
  for (NSUInteger index = 0; index < count; index++) {
    char byte = bytes[index];
    if (byte == '%') {
      if (!isxdigit((unsigned char)bytes[index + 1]) || !isxdigit((unsigned char)bytes[index + 2]))
        return nil;
      byte = (char)(hexValue(bytes[index + 1]) * 16 + hexValue(bytes[index + 2]));
      index += 2;
    }
    bytes[kept++] = byte;
  }
  return bytes ? [[[NSString alloc] initWithBytes:bytes length:kept encoding:NSUTF8StringEncoding] autorelease] : nil;
}

+ (instancetype)stringWithContentsOfFile:(NSString *)path encoding:(NSStringEncoding)encoding error:(NSError **)error {
  return UBReturned([[self alloc] initWithContentsOfFile:path encoding:encoding error:error]);
}

+ (instancetype)stringWithContentsOfFile:(NSString *)path
                            usedEncoding:(NSStringEncoding *)encoding
                                   error:(NSError **)error {
  return UBReturned([[self alloc] initWithContentsOfFile:path usedEncoding:encoding error:error]);
}

- (instancetype)initWithContentsOfFile:(NSString *)path encoding:(NSStringEncoding)encoding error:(NSError **)error {
  NSData *data = [NSData dataWithContentsOfFile:path options:0 error:error];
  if (!data) {
    [self release];
    return nil;
  }
  if (!(self = [self initWithData:data encoding:encoding]))
    reportEncoding(error, NSFileReadInapplicableStringEncodingError, path, encoding);
  return self;
}

- (instancetype)initWithContentsOfFile:(NSString *)path usedEncoding:(NSStringEncoding *)used error:(NSError **)error {
  NSData *data = [NSData dataWithContentsOfFile:path options:0 error:error];
  if (!data) {
    [self release];
    return nil;
  }
  NSStringEncoding encoding = ub_encoding_from_mark(data.bytes, data.length);
  if (!(self = [self initWithData:data encoding:encoding]))
    reportEncoding(error, NSFileReadUnknownStringEncodingError, path, encoding);
  else if (used)
    *used = encoding;
  return self;
}

- (BOOL)writeToFile:(NSString *)path
         atomically:(BOOL)atomically
           encoding:(NSStringEncoding)encoding
              error:(NSError **)error {
  NSData *data = [self dataUsingEncoding:encoding];
  if (!data)
    reportEncoding(error, NSFileWriteInapplicableStringEncodingError, path, encoding);
  return [data writeToFile:path options:atomically ? NSDataWritingAtomic : 0 error:error];
}

@end

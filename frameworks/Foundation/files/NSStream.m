#import "files/Paths.h"

#include <fcntl.h>
#include <unistd.h>

NSStreamPropertyKey const NSStreamDataWrittenToMemoryStreamKey = @"kCFStreamPropertyDataWritten",
                          NSStreamFileCurrentOffsetKey = @"kCFStreamPropertyFileCurrentOffset";

// Streams in both directions keep their status and their file here. A stream without a path is over memory.
@interface NSStream () {
@protected
  NSStreamStatus _status;
  NSString *_path;
  NSNumber *_firstOffset;
  int _flags, _file, _failure;
  BOOL _holdsFile;
}
@end

@implementation NSStream

- (void)dealloc {
  if (_holdsFile)
    close(_file);
}

- (NSInteger)ub_fail:(int)failure {
  _failure = failure;
  _status = NSStreamStatusError;
  return -1;
}

- (void)open {
  if (_status != NSStreamStatusNotOpen)
    return;
  _status = NSStreamStatusOpen;
  if (!_path)
    return;
  _file = open(UBPathBytes(_path), _flags | O_CLOEXEC, 0666);
  _holdsFile = _file >= 0;
  if (!_holdsFile || (_firstOffset && lseek(_file, _firstOffset.longLongValue, SEEK_SET) < 0))
    [self ub_fail:errno];
}

- (void)close {
  if (_holdsFile && close(_file) != 0)
    [self ub_fail:errno];
  _holdsFile = NO;
  if (_status != NSStreamStatusError && _status != NSStreamStatusNotOpen)
    _status = NSStreamStatusClosed;
}

- (NSStreamStatus)streamStatus {
  return _status;
}
- (NSError *)streamError {
  return _failure ? [NSError errorWithDomain:NSPOSIXErrorDomain code:_failure userInfo:nil] : nil;
}

- (id)propertyForKey:(NSStreamPropertyKey)key {
  if (![key isEqual:NSStreamFileCurrentOffsetKey])
    return nil;
  return _holdsFile ? @(lseek(_file, 0, SEEK_CUR)) : _firstOffset;
}

- (BOOL)setProperty:(id)value forKey:(NSStreamPropertyKey)key {
  if (!_path || ![key isEqual:NSStreamFileCurrentOffsetKey])
    return NO;
  if (_status == NSStreamStatusNotOpen) {
    _firstOffset = value;
    return YES;
  }
  if (!_holdsFile || lseek(_file, [value longLongValue], SEEK_SET) < 0)
    return NO;
  if (_status == NSStreamStatusAtEnd)
    _status = NSStreamStatusOpen;
  return YES;
}

@end

@implementation NSInputStream {
  NSData *_data;
  NSUInteger _position;
}

+ (instancetype)inputStreamWithData:(NSData *)data {
  return [[self alloc] initWithData:data];
}
+ (instancetype)inputStreamWithFileAtPath:(NSString *)path {
  return [[self alloc] initWithFileAtPath:path];
}
+ (instancetype)inputStreamWithURL:(NSURL *)url {
  return [[self alloc] initWithURL:url];
}
- (instancetype)initWithURL:(NSURL *)url {
  return [self initWithFileAtPath:UBPathOfURL(url)];
}

- (instancetype)initWithData:(NSData *)data {
  if ((self = [super init]))
    _data = [data copy];
  return self;
}

- (instancetype)initWithFileAtPath:(NSString *)path {
  if (!path || !(self = [super init]))
    return nil;
  _path = [path copy];
  _flags = O_RDONLY;
  return self;
}

- (NSInteger)read:(uint8_t *)buffer maxLength:(NSUInteger)capacity {
  if (_status != NSStreamStatusOpen)
    return _status == NSStreamStatusAtEnd ? 0 : -1;
  if (!capacity)
    return 0;
  ssize_t count;
  if (_path) {
    while ((count = read(_file, buffer, capacity)) < 0)
      if (errno != EINTR)
        return [self ub_fail:errno];
  } else {
    count = MIN(capacity, _data.length - _position);
    [_data getBytes:buffer range:NSMakeRange(_position, count)];
    _position += count;
  }
  if (_path ? count == 0 : _position == _data.length)
    _status = NSStreamStatusAtEnd;
  return count;
}

- (BOOL)getBuffer:(uint8_t **)buffer length:(NSUInteger *)length {
  if (_path || !self.hasBytesAvailable)
    return NO;
  *buffer = (uint8_t *)_data.bytes + _position;
  *length = _data.length - _position;
  return YES;
}

- (BOOL)hasBytesAvailable {
  return _status == NSStreamStatusOpen && (_path || _position < _data.length);
}

@end

@implementation NSOutputStream {
  NSMutableData *_memory;
  uint8_t *_buffer;
  NSUInteger _room;
}

+ (instancetype)outputStreamToMemory {
  return [[self alloc] initToMemory];
}
+ (instancetype)outputStreamToBuffer:(uint8_t *)buffer capacity:(NSUInteger)capacity {
  return [[self alloc] initToBuffer:buffer capacity:capacity];
}
+ (instancetype)outputStreamToFileAtPath:(NSString *)path append:(BOOL)appends {
  return [[self alloc] initToFileAtPath:path append:appends];
}
+ (instancetype)outputStreamWithURL:(NSURL *)url append:(BOOL)appends {
  return [[self alloc] initWithURL:url append:appends];
}
- (instancetype)initWithURL:(NSURL *)url append:(BOOL)appends {
  return [self initToFileAtPath:UBPathOfURL(url) append:appends];
}

- (instancetype)initToMemory {
  if ((self = [super init]))
    _memory = [NSMutableData data];
  return self;
}

- (instancetype)initToBuffer:(uint8_t *)buffer capacity:(NSUInteger)capacity {
  if ((self = [super init])) {
    _buffer = buffer;
    _room = capacity;
  }
  return self;
}

- (instancetype)initToFileAtPath:(NSString *)path append:(BOOL)appends {
  if (!path || !(self = [super init]))
    return nil;
  _path = [path copy];
  _flags = O_WRONLY | O_CREAT | (appends ? O_APPEND : O_TRUNC);
  return self;
}

- (NSInteger)write:(const uint8_t *)bytes maxLength:(NSUInteger)length {
  if (_status != NSStreamStatusOpen)
    return _status == NSStreamStatusAtEnd ? 0 : -1;
  if (!length)
    return 0;
  if (_path) {
    int failure = UBWriteAll(_file, [NSData dataWithBytesNoCopy:(void *)bytes length:length freeWhenDone:NO]);
    return failure ? [self ub_fail:failure] : (NSInteger)length;
  }
  if (_memory) {
    [_memory appendBytes:bytes length:length];
    return length;
  }
  if (length > _room)
    return [self ub_fail:ENOMEM];
  memcpy(_buffer, bytes, length);
  _buffer += length;
  _room -= length;
  if (!_room)
    _status = NSStreamStatusAtEnd;
  return length;
}

- (BOOL)hasSpaceAvailable {
  return _status == NSStreamStatusOpen && (_path || _memory || _room);
}

- (id)propertyForKey:(NSStreamPropertyKey)key {
  return [key isEqual:NSStreamDataWrittenToMemoryStreamKey] ? [_memory copy] : [super propertyForKey:key];
}

@end

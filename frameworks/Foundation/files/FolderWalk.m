#import "files/FolderWalk.h"
#import "values/Primitive.h"

@implementation NSDirectoryEnumerator

- (NSDictionary *)fileAttributes {
  UBRaiseNotOverridden(self, _cmd);
}
- (NSDictionary *)directoryAttributes {
  UBRaiseNotOverridden(self, _cmd);
}
- (NSUInteger)level {
  UBRaiseNotOverridden(self, _cmd);
}
- (void)skipDescendants {
  UBRaiseNotOverridden(self, _cmd);
}
- (void)skipDescendents {
  [self skipDescendants];
}

@end

@implementation UBFolderWalk {
  NSString *_root, *_current;
  NSMutableArray<NSString *> *_pending;
  NSDirectoryEnumerationOptions _options;
  BOOL _givesURLs, _descends;
  BOOL (^_handler)(NSString *, NSError *);
}

- (instancetype)initWithPath:(NSString *)root
                     options:(NSDirectoryEnumerationOptions)options
                   givesURLs:(BOOL)givesURLs
                errorHandler:(BOOL (^)(NSString *, NSError *))handler {
  if ((self = [super init])) {
    _root = [root copy];
    _current = @"";
    _pending = [NSMutableArray array];
    _options = options;
    _givesURLs = givesURLs;
    _descends = YES;
    _handler = handler;
  }
  return self;
}

- (NSString *)currentPath {
  return _current ? [_root stringByAppendingPathComponent:_current] : nil;
}

- (void)descend {
  NSError *error;
  NSArray *names = [NSFileManager.defaultManager contentsOfDirectoryAtPath:self.currentPath error:&error];
  if (!names && _handler && !_handler(self.currentPath, error))
    [_pending removeAllObjects];
  for (NSString *name in names.reverseObjectEnumerator)
    if (!(_options & NSDirectoryEnumerationSkipsHiddenFiles) || ![name hasPrefix:@"."])
      [_pending addObject:[_current stringByAppendingPathComponent:name]];
}

- (id)nextObject {
  if (_descends && (!_current.length || [self.fileAttributes.fileType isEqual:NSFileTypeDirectory]))
    [self descend];
  _current = _pending.lastObject;
  _descends = _current && !(_options & NSDirectoryEnumerationSkipsSubdirectoryDescendants);
  if (!_current)
    return nil;
  [_pending removeLastObject];
  return _givesURLs ? (id)[NSURL fileURLWithPath:self.currentPath] : _current;
}

- (NSDictionary *)fileAttributes {
  return [NSFileManager.defaultManager attributesOfItemAtPath:self.currentPath error:NULL];
}
- (NSDictionary *)directoryAttributes {
  return [NSFileManager.defaultManager attributesOfItemAtPath:_root error:NULL];
}
- (NSUInteger)level {
  return _current.pathComponents.count;
}
- (void)skipDescendants {
  _descends = NO;
}

@end

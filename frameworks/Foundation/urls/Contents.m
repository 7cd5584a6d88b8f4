// Reading and writing the files that URLs name.
#import <Foundation/Foundation.h>

static NSString *filePath(NSURL *url, NSInteger code, NSError **error) {
  NSString *path = url.isFileURL ? url.path : nil;
  if (!path && error)
    *error = [NSError errorWithDomain:NSCocoaErrorDomain code:code userInfo:url ? @{NSURLErrorKey : url} : nil];
  return path;
}

@implementation NSData (NSDataURLs)

+ (instancetype)dataWithContentsOfURL:(NSURL *)url {
  return [[self alloc] initWithContentsOfURL:url];
}
+ (instancetype)dataWithContentsOfURL:(NSURL *)url options:(NSDataReadingOptions)options error:(NSError **)error {
  return [[self alloc] initWithContentsOfURL:url options:options error:error];
}
- (instancetype)initWithContentsOfURL:(NSURL *)url {
  return [self initWithContentsOfURL:url options:0 error:NULL];
}
- (instancetype)initWithContentsOfURL:(NSURL *)url options:(NSDataReadingOptions)options error:(NSError **)error {
  NSString *path = filePath(url, NSFileReadUnsupportedSchemeError, error);
  return path ? [self initWithContentsOfFile:path options:options error:error] : nil;
}
- (BOOL)writeToURL:(NSURL *)url atomically:(BOOL)atomically {
  return [self writeToURL:url options:atomically ? NSDataWritingAtomic : 0 error:NULL];
}
- (BOOL)writeToURL:(NSURL *)url options:(NSDataWritingOptions)options error:(NSError **)error {
  NSString *path = filePath(url, NSFileWriteUnsupportedSchemeError, error);
  return path && [self writeToFile:path options:options error:error];
}

@end

@implementation NSString (NSStringURLs)

+ (instancetype)stringWithContentsOfURL:(NSURL *)url encoding:(NSStringEncoding)encoding error:(NSError **)error {
  return [[self alloc] initWithContentsOfURL:url encoding:encoding error:error];
}
+ (instancetype)stringWithContentsOfURL:(NSURL *)url usedEncoding:(NSStringEncoding *)encoding error:(NSError **)error {
  return [[self alloc] initWithContentsOfURL:url usedEncoding:encoding error:error];
}
- (instancetype)initWithContentsOfURL:(NSURL *)url encoding:(NSStringEncoding)encoding error:(NSError **)error {
  NSString *path = filePath(url, NSFileReadUnsupportedSchemeError, error);
  return path ? [self initWithContentsOfFile:path encoding:encoding error:error] : nil;
}
- (instancetype)initWithContentsOfURL:(NSURL *)url usedEncoding:(NSStringEncoding *)encoding error:(NSError **)error {
  NSString *path = filePath(url, NSFileReadUnsupportedSchemeError, error);
  return path ? [self initWithContentsOfFile:path usedEncoding:encoding error:error] : nil;
}
- (BOOL)writeToURL:(NSURL *)url
        atomically:(BOOL)atomically
          encoding:(NSStringEncoding)encoding
             error:(NSError **)error {
  NSString *path = filePath(url, NSFileWriteUnsupportedSchemeError, error);
  return path && [self writeToFile:path atomically:atomically encoding:encoding error:error];
}

@end

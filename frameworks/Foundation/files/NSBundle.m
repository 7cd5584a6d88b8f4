#import "files/FileSystem.h"
#import "files/Paths.h"

static BOOL isFolder(NSString *path) {
  BOOL folder;
  return [NSFileManager.defaultManager fileExistsAtPath:path isDirectory:&folder] && folder;
}

static NSString *withoutDot(NSString *extension) {
  return [extension hasPrefix:@"."] ? [extension substringFromIndex:1] : extension;
}

static NSURL *fileURL(NSString *path) { return path ? [NSURL fileURLWithPath:path] : nil; }

static NSString *programPath(void) {
  return [NSFileManager.defaultManager destinationOfSymbolicLinkAtPath:@"/proc/self/exe" error:NULL];
}

@implementation NSBundle

+ (NSBundle *)mainBundle {
  return [NSBundle bundleWithPath:programPath().stringByDeletingLastPathComponent];
}

+ (NSBundle *)bundleForClass:(Class)aClass {
  const char *library = ub_library_holding((__bridge void *)aClass);
  NSString *image = library ? @(library) : nil;
  return [NSBundle bundleWithPath:image.stringByDeletingLastPathComponent] ?: self.mainBundle;
}

+ (instancetype)bundleWithPath:(NSString *)path {
  return [[self alloc] initWithPath:path];
}
+ (instancetype)bundleWithURL:(NSURL *)url {
  return [[self alloc] initWithURL:url];
}
- (instancetype)initWithURL:(NSURL *)url {
  return [self initWithPath:UBPathOfURL(url)];
}

// A folder has one bundle.
- (instancetype)initWithPath:(NSString *)path {
  static NSMutableDictionary<NSString *, NSBundle *> *bundles;
  if (!isFolder(path) || !(self = [super init]))
    return nil;
  if (!path.isAbsolutePath)
    path = [NSFileManager.defaultManager.currentDirectoryPath stringByAppendingPathComponent:path];
  _bundlePath = path.stringByStandardizingPath;
  _resourcePath = _bundlePath;
  for (NSString *folder in [_bundlePath stringsByAppendingPaths:@[ @"Resources", @"Contents/Resources" ]])
    if (isFolder(folder))
      _resourcePath = folder;
  @synchronized([NSBundle class]) {
    bundles = bundles ?: [NSMutableDictionary dictionary];
    if (!bundles[_bundlePath])
      bundles[_bundlePath] = self;
    return bundles[_bundlePath];
  }
}

- (NSString *)executablePath {
  return self == NSBundle.mainBundle ? programPath() : nil;
}
- (NSURL *)bundleURL {
  return fileURL(self.bundlePath);
}
- (NSURL *)resourceURL {
  return fileURL(self.resourcePath);
}
- (NSURL *)executableURL {
  return fileURL(self.executablePath);
}

- (NSArray<NSString *> *)ub_foldersNamed:(NSString *)folder {
  NSMutableArray *folders = [NSMutableArray array];
  for (NSString *language in @[ @"", @"Base.lproj", @"en.lproj" ])
    [folders addObject:[[self.resourcePath stringByAppendingPathComponent:language]
                           stringByAppendingPathComponent:folder ?: @""]];
  return folders;
}

- (NSString *)pathForResource:(NSString *)name ofType:(NSString *)extension {
  return [self pathForResource:name ofType:extension inDirectory:nil];
}

- (NSString *)pathForResource:(NSString *)name ofType:(NSString *)extension inDirectory:(NSString *)folder {
  if (!name.length)
    return extension.length ? [self pathsForResourcesOfType:extension inDirectory:folder].firstObject : nil;
  if (extension.length)
    name = [name stringByAppendingFormat:@".%@", withoutDot(extension)];
  for (NSString *place in [self ub_foldersNamed:folder]) {
    NSString *path = [place stringByAppendingPathComponent:name];
    if ([NSFileManager.defaultManager fileExistsAtPath:path])
      return path;
  }
  return nil;
}

- (NSArray<NSString *> *)pathsForResourcesOfType:(NSString *)extension inDirectory:(NSString *)folder {
  NSMutableArray *paths = [NSMutableArray array];
  NSString *suffix = extension.length ? [@"." stringByAppendingString:withoutDot(extension)] : nil;
  for (NSString *place in [self ub_foldersNamed:folder])
    for (NSString *name in [NSFileManager.defaultManager contentsOfDirectoryAtPath:place error:NULL])
      if (!suffix || [name hasSuffix:suffix])
        [paths addObject:[place stringByAppendingPathComponent:name]];
  return paths;
}

- (NSURL *)URLForResource:(NSString *)name withExtension:(NSString *)extension {
  return [self URLForResource:name withExtension:extension subdirectory:nil];
}
- (NSURL *)URLForResource:(NSString *)name withExtension:(NSString *)extension subdirectory:(NSString *)folder {
  return fileURL([self pathForResource:name ofType:extension inDirectory:folder]);
}
- (NSArray<NSURL *> *)URLsForResourcesWithExtension:(NSString *)extension subdirectory:(NSString *)folder {
  return UBFileURLs([self pathsForResourcesOfType:extension inDirectory:folder]);
}

- (NSString *)localizedStringForKey:(NSString *)key value:(NSString *)value table:(NSString *)table {
  return value.length ? value : key ?: @"";
}

- (NSString *)description {
  return [NSString stringWithFormat:@"NSBundle <%@>", self.bundlePath];
}

@end

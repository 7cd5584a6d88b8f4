// FLAGS: -fobjc-arc
#import <Foundation/Foundation.h>

static void show(const char *label, id value) { printf("%s: %s\n", label, [[value description] UTF8String] ?: "nil"); }
static NSData *bytes(NSString *text) { return [text dataUsingEncoding:NSUTF8StringEncoding]; }
static NSString *text(NSData *data) { return [[NSString alloc] initWithData:data encoding:NSUTF8StringEncoding]; }
static NSString *list(NSArray *names) { return [names componentsJoinedByString:@" "]; }

#define FAILS(label, call) do { NSError *error; BOOL done = call; show(label, done ? @"done" : @(error.code)); } while (0)

static void trees(NSFileManager *files) {
  [files createDirectoryAtPath:@"a/b/c" withIntermediateDirectories:YES attributes:nil error:NULL];
  [files createFileAtPath:@"a/b/one.txt" contents:bytes(@"one") attributes:@{NSFilePosixPermissions : @0600}];
  [files createSymbolicLinkAtPath:@"a/link" withDestinationPath:@"b" error:NULL];
  FAILS("copy", [files copyItemAtPath:@"a" toPath:@"z" error:&error]);
  show("copied", list([files subpathsAtPath:@"z"]));
  NSDictionary *attributes = [files attributesOfItemAtPath:@"z/b/one.txt" error:NULL];
  printf("%llu bytes, mode %lo, equal %d\n", attributes.fileSize, attributes.filePosixPermissions, [files contentsEqualAtPath:@"a" andPath:@"z"]);
  FAILS("copy over", [files copyItemAtPath:@"a" toPath:@"z" error:&error]);
  FAILS("move over", [files moveItemAtPath:@"a/b/one.txt" toPath:@"z/b/one.txt" error:&error]);
  FAILS("copy into itself", [files copyItemAtPath:@"a" toPath:@"a/b/again" error:&error]);
  FAILS("move into itself", [files moveItemAtPath:@"a" toPath:@"a/b/again" error:&error]);
  FAILS("copy nothing", [files copyItemAtPath:@"none" toPath:@"other" error:&error]);
  FAILS("remove nothing", [files removeItemAtPath:@"none" error:&error]);
  FAILS("remove the empty path", [files removeItemAtPath:@"" error:&error]);
  FAILS("remove a link", [files removeItemAtPath:@"a/link/" error:&error]);
  show("left", list([files subpathsAtPath:@"a"]));
  NSDirectoryEnumerator *walk = [files enumeratorAtPath:@"z"];
  for (NSString *path in walk) {
    show("without descending", path);
    [walk skipDescendants];
  }
  NSBundle *bundle = [NSBundle bundleWithPath:@"a"];
  show("resource", [bundle pathForResource:@"one" ofType:@"txt" inDirectory:@"b"].lastPathComponent);
  show("by URL", [bundle URLForResource:@"b/one.txt" withExtension:nil].lastPathComponent);
  show("missing", [bundle pathForResource:@"one" ofType:@"txt"]);
  show("own class", @([NSBundle bundleForClass:[NSBundle class]] != nil));
  show("untranslated", NSLocalizedString(@"Hello", @"a greeting"));
}

static void handles(void) {
  NSFileHandle *handle = [NSFileHandle fileHandleForUpdatingAtPath:@"a/b/one.txt"];
  show("end", @([handle seekToEndOfFile]));
  [handle writeData:bytes(@" two")];
  [handle seekToFileOffset:2];
  show("read", text([handle readDataOfLength:3]));
  [handle closeFile];
  @try {
    [handle readDataToEndOfFile];
  } @catch (NSException *exception) {
    show("closed", exception.name);
  }
  NSPipe *pipe = [NSPipe pipe];
  [pipe.fileHandleForWriting writeData:bytes(@"through")];
  show("pipe", text(pipe.fileHandleForReading.availableData));
}

static void streams(void) {
  NSInputStream *input = [NSInputStream inputStreamWithFileAtPath:@"a/b/one.txt"];
  NSOutputStream *output = [NSOutputStream outputStreamToMemory];
  uint8_t buffer[3];
  show("before opening", @([input read:buffer maxLength:3]));
  [input open];
  [output open];
  for (NSInteger count; (count = [input read:buffer maxLength:3]) > 0;)
    [output write:buffer maxLength:count];
  show("streamed", text([output propertyForKey:NSStreamDataWrittenToMemoryStreamKey]));
  show("at end", @(input.streamStatus == NSStreamStatusAtEnd));
  output = [NSOutputStream outputStreamToBuffer:buffer capacity:3];
  [output open];
  show("too much", @([output write:(const uint8_t *)"four" maxLength:4]));
  input = [NSInputStream inputStreamWithFileAtPath:@"none"];
  [input open];
  show("no file", @(input.streamError.code == ENOENT));
}

int main(void) {
  @autoreleasepool {
    NSFileManager *files = NSFileManager.defaultManager;
    NSURL *root = [files.temporaryDirectory URLByAppendingPathComponent:NSProcessInfo.processInfo.globallyUniqueString];
    if (![files createDirectoryAtURL:root withIntermediateDirectories:NO attributes:nil error:NULL] ||
        ![files changeCurrentDirectoryPath:root.path])
      return 1;
    trees(files);
    handles();
    streams();
    show("type", NSFileTypeForHFSTypeCode(NSHFSTypeCodeFromFileType(@"'TEXT'")));
    FAILS("remove all", [files removeItemAtURL:root error:&error]);
    show("exists", @([files fileExistsAtPath:root.path]));
  }
}

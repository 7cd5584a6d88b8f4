// Data edits itself from its own bytes, searches both ways, and reports why a file failed.
// FLAGS: -fobjc-arc
#import "Show.h"

#include <sys/stat.h>
#include <unistd.h>

static NSData *bytes(const char *text) { return [NSData dataWithBytes:text length:strlen(text)]; }
static NSString *text(NSData *data) {
  return data ? [[NSString alloc] initWithData:data encoding:NSUTF8StringEncoding] : nil;
}

int main(void) {
  @autoreleasepool {
    NSMutableData *data = [bytes("abc") mutableCopy];
    NSData *snapshot = [data copy];
    [data appendData:data];
    [data replaceBytesInRange:NSMakeRange(0, 1) withBytes:(const char *)data.bytes + 1 length:4];
    [data replaceBytesInRange:NSMakeRange(8, 3) withBytes:"XYZ"];
    attempt("range that wraps", ^{
      [data replaceBytesInRange:NSMakeRange(1, NSUIntegerMax) withBytes:"" length:0];
    });
    attempt("absurd growth", ^{
      [data increaseLengthBy:NSUIntegerMax];
    });
    SHOW(@"%@ %@", text(data), snapshot);
    SHOW(@"%@", bytes("abcdefghijklmnopqrstuvwxyz"));

    NSMutableData *haystack = [NSMutableData dataWithLength:20000];
    NSUInteger misses = 0;
    for (NSUInteger place = 15890; place < 15910; place++) {
      [haystack resetBytesInRange:NSMakeRange(0, 20000)];
      [haystack replaceBytesInRange:NSMakeRange(5, 3) withBytes:"pin"];
      [haystack replaceBytesInRange:NSMakeRange(place, 3) withBytes:"pin"];
      misses +=
          [haystack rangeOfData:bytes("pin") options:NSDataSearchBackwards range:NSMakeRange(0, 20000)].location !=
          place;
    }
    SHOW(@"search: %lu %lu %d", misses,
         [haystack rangeOfData:bytes("pin") options:0 range:NSMakeRange(1, 19999)].location,
         [haystack rangeOfData:bytes("pin") options:NSDataSearchAnchored range:NSMakeRange(4, 9)].location ==
             NSNotFound);

    NSString *lines =
        [[NSMutableData dataWithLength:96] base64EncodedStringWithOptions:NSDataBase64Encoding64CharacterLineLength];
    SHOW(@"lines: %lu, strict %@, lenient %lu", lines.length,
         [[NSData alloc] initWithBase64EncodedString:lines options:0],
         [[NSData alloc] initWithBase64EncodedString:lines options:NSDataBase64DecodingIgnoreUnknownCharacters].length);
    for (NSString *code in @[ @"", @"YQ==", @"YQ", @"Y===", @"YQ=a", @"YQ==YQ==" ])
      SHOW(@"[%@] %@", code, text([[NSData alloc] initWithBase64EncodedString:code options:0]));

    __block int freed = 0;
    @autoreleasepool {
      static char lent[] = "lent";
      NSData *borrowed = [[NSData alloc] initWithBytesNoCopy:lent
                                                      length:4
                                                 deallocator:^(void *start, NSUInteger length) {
                                                   freed++;
                                                 }];
      SHOW(@"not copied: %d", borrowed.bytes == lent);
    }
    SHOW(@"given back: %d", freed);

    char folder[] = "/tmp/data-XXXXXX";
    NSString *path = [@(mkdtemp(folder)) stringByAppendingPathComponent:@"file"];
    NSError *error;
    NSData *missing = [NSData dataWithContentsOfFile:path options:0 error:&error];
    SHOW(@"%@ %@ %ld, %@", missing, error.domain, error.code, error.underlyingErrors[0]);
    [bytes("a longer first text") writeToFile:path atomically:NO];
    chmod(path.UTF8String, 0640);
    [bytes("second") writeToFile:path atomically:YES];
    BOOL written = [snapshot writeToFile:path options:NSDataWritingWithoutOverwriting error:&error];
    struct stat status;
    stat(path.UTF8String, &status);
    SHOW(@"%d %ld %@ %o", written, error.code, text([NSData dataWithContentsOfFile:path]), status.st_mode & 0777);
    SHOW(@"a folder: %@", [NSData dataWithContentsOfFile:@(folder)]);
    unlink(path.UTF8String);
    SHOW(@"nothing left behind: %d", rmdir(folder) == 0);

    error = [NSError errorWithDomain:@"Shop" code:4 userInfo:nil];
    SHOW(@"%@; %@", error, error.localizedDescription);
    SHOW(@"%@", [NSError errorWithDomain:@"Shop" code:4 userInfo:@{NSLocalizedDescriptionKey : @"100%d"}]);
  }
  return 0;
}

// Data and strings keep their contents as they grow past the size at which they get a mapping of their own.
// FLAGS: -fobjc-arc
#import "Show.h"

#include <unistd.h>

static BOOL repeats(NSData *data, const char *piece) {
  const char *bytes = data.bytes;
  size_t period = strlen(piece);
  return memcmp(bytes, piece, period) == 0 && memcmp(bytes, bytes + period, data.length - period) == 0;
}

int main(void) {
  @autoreleasepool {
    NSMutableData *data = [NSMutableData dataWithBytes:"abcde" length:5];
    while (data.length < 9000000)
      [data appendData:data];
    printf("doubled: %lu %d\n", (unsigned long)data.length, repeats(data, "abcde"));

    char path[] = "large-XXXXXX";
    close(mkstemp(path));
    [data writeToFile:@(path) atomically:NO];
    printf("read back: %d %d\n", [[NSData dataWithContentsOfFile:@(path)] isEqual:data],
           [[NSMutableData dataWithContentsOfFile:@(path)] isEqual:data]);
    unlink(path);

    attempt("too long", ^{
      data.length = NSUIntegerMax - 8;
    });
    printf("still whole: %lu %d\n", (unsigned long)data.length, repeats(data, "abcde"));
    data.length = 5;
    [data appendBytes:NULL length:3000000];
    printf("zeros after shrinking: %d\n", ((const char *)data.bytes)[2999999]);

    NSMutableString *text = [NSMutableString stringWithString:@"xyz"];
    while (text.length < 3000000)
      [text appendString:text];
    [text appendString:@"é"];
    SHOW(@"widened: %lu %@ %@", (unsigned long)text.length, [text substringToIndex:4],
         [text substringFromIndex:text.length - 4]);
  }
}

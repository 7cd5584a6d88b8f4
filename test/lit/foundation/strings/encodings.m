// Strings convert to bytes and files and back, and invalid bytes give nil and an error.
// FLAGS: -fobjc-arc
#import "parts/show.h"

#include <unistd.h>

static void dump(const char *label, NSData *data) {
  printf("%s:%s", label, data ? "" : " nil");
  for (NSUInteger i = 0; i < data.length; i++)
    printf(" %02x", ((const unsigned char *)data.bytes)[i]);
  printf("\n");
}
#define DECODE(bytes, name) [[NSString alloc] initWithBytes:bytes length:sizeof bytes - 1 encoding:name]

int main(void) {
  @autoreleasepool {
    dump("UTF-16", [@"é😀" dataUsingEncoding:NSUTF16BigEndianStringEncoding]);
    dump("UTF-32", [@"é😀" dataUsingEncoding:NSUTF32LittleEndianStringEncoding]);
    dump("Latin-1", [@"aé" dataUsingEncoding:NSISOLatin1StringEncoding]);
    dump("Windows", [@"€é" dataUsingEncoding:NSWindowsCP1252StringEncoding]);
    dump("ASCII", [@"é€" dataUsingEncoding:NSASCIIStringEncoding]);
    dump("lossy", [@"é€" dataUsingEncoding:NSASCIIStringEncoding allowLossyConversion:YES]);
    dump("half a pair", [[@"😀" substringToIndex:1] dataUsingEncoding:NSUTF8StringEncoding]);
    dump("empty", [[NSMutableString string] dataUsingEncoding:NSUTF8StringEncoding]);
    show("marked", DECODE("\xff\xfe\xac\x20", NSUTF16StringEncoding));
    show("Shift JIS", DECODE("\x93\xfa\x96\x7b", NSShiftJISStringEncoding));
    show("cut Shift JIS", DECODE("\x93\xfa\x96", NSShiftJISStringEncoding));
    show("overlong", DECODE("\xc0\xaf", NSUTF8StringEncoding));
    show("cut", DECODE("a\xe2\x82", NSUTF8StringEncoding));
    show("surrogate", DECODE("\xed\xa0\x80", NSUTF8StringEncoding));
    printf("with a zero: %lu\n", DECODE("a\0b", NSUTF8StringEncoding).length);

    char buffer[4];
    NSUInteger used;
    NSRange left;
    [@"a€€" getBytes:buffer
             maxLength:4
            usedLength:&used
              encoding:NSUTF8StringEncoding
               options:0
                 range:NSMakeRange(1, 2)
        remainingRange:&left];
    printf("used %lu, left %lu+%lu\n", used, left.location, left.length);
    printf("fits: %d", [@"abc" getCString:buffer maxLength:4 encoding:NSUTF8StringEncoding]);
    printf(" %d\n", [@"abcd" getCString:buffer maxLength:4 encoding:NSUTF8StringEncoding]);
    show("escaped",
         [@"a b/é?%" stringByAddingPercentEncodingWithAllowedCharacters:NSCharacterSet.URLPathAllowedCharacterSet]);
    show("unescaped", @"a%20%c3%A9".stringByRemovingPercentEncoding);
    show("bad escape", @"a%2".stringByRemovingPercentEncoding);

    NSString *path = [NSTemporaryDirectory() stringByAppendingFormat:@"unbracket-encodings-%d", getpid()];
    NSError *error;
    NSStringEncoding encoding;
    [@"Zoë" writeToFile:path atomically:YES encoding:NSUTF16StringEncoding error:&error];
    show("read", [NSString stringWithContentsOfFile:path usedEncoding:&encoding error:&error]);
    printf("encoding %lu\n", encoding);
    show("as UTF-8", [NSString stringWithContentsOfFile:path encoding:NSUTF8StringEncoding error:&error]);
    printf("code %ld\n", error.code);
    printf("written as ASCII: %d\n", [@"Zoë" writeToFile:path
                                              atomically:NO
                                                encoding:NSASCIIStringEncoding
                                                   error:&error]);
    printf("code %ld\n", error.code);
    unlink(path.fileSystemRepresentation);
    show("missing", [NSMutableString stringWithContentsOfFile:path encoding:NSUTF8StringEncoding error:&error]);
    printf("code %ld\n", error.code);
  }
  return 0;
}

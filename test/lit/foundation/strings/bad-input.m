// Bad ranges and nil raise and leave the string whole, and an argument is never read as a format.
// FLAGS: -fobjc-arc
#import "parts/show.h"

#include <unistd.h>

@interface Sulky : NSObject
@end
@implementation Sulky
- (NSString *)description {
  @throw [NSException exceptionWithName:@"Sulking" reason:nil userInfo:nil];
}
@end

int main(void) {
  @autoreleasepool {
    NSMutableString *text = [NSMutableString stringWithString:@"100%s é"];
    NSString *nothing = nil;
    showRaised("index", ^{
      [text characterAtIndex:7];
    });
    showRaised("wrapping range", ^{
      [text deleteCharactersInRange:NSMakeRange(2, NSUIntegerMax)];
    });
    showRaised("insert", ^{
      [text insertString:@"x" atIndex:8];
    });
    showRaised("tail", ^{
      [text substringFromIndex:8];
    });
    showRaised("search", ^{
      [text rangeOfString:@"x" options:0 range:NSMakeRange(NSNotFound, 0)];
    });
    showRaised("append nil", ^{
      [text appendString:nothing];
    });
    showRaised("search for nil", ^{
      [text rangeOfString:nothing];
    });
    showRaised("empty padding", ^{
      [text stringByPaddingToLength:9 withString:@"" startingAtIndex:0];
    });
    showRaised("description", ^{
      [text appendFormat:@"%900d%@", 1, [Sulky new]];
    });
    show("whole", text);
    [text appendFormat:@"|%@|%s", text, "%n%@"];
    show("arguments", text);
    show("numbered width", [NSString stringWithFormat:@"%2$*1$d|%3$Lg|%4$s", 4, 7, 1.5L, "é"]);
    show("zeros", [NSString stringWithFormat:@"%02d %03d %04x %02X %05.3d %-3d|", 7, -7, 255, 10, 7, 7]);

    int ends[2];
    char line[256] = "";
    if (pipe(ends) || dup2(ends[1], STDERR_FILENO) < 0)
      return 1;
    NSLog(@"%@ %d", @"é%d", 3);
    if (read(ends[0], line, sizeof line - 1) < 0)
      return 1;
    printf("logged:%s", strchr(line, ']') + 1);
  }
  return 0;
}

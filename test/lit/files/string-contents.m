// FLAGS: -fobjc-arc
#import <Foundation/Foundation.h>
#include <stdio.h>

#define SHOW(...) printf("%s is %s\n", #__VA_ARGS__, [__VA_ARGS__ UTF8String])

int main(void) {
  puts([@"\"double\" 'single' back\\slash\\" UTF8String]);
  puts([@"*/ /* // [self nothing] @end %s" UTF8String]);
  puts([@"what?\?/ ?" "?= ?\?)" UTF8String]);
  puts([@"é" "1 货架 \U0001F600 \x41" "B \1017" UTF8String]);
  printf("%lu %d\n", [@"nul\0" "7\r\n\t" length], [@"nul\0" "7" characterAtIndex:4]);
  SHOW(@"*/ \" \\");
}

#import <Foundation/Foundation.h>

int main(void) {
  @autoreleasepool {
    puts([@[ @"hello", @42 ] componentsJoinedByString:@" "].uppercaseString.UTF8String);
  }
}

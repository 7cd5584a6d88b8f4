// Collections print as old-style property lists, with keys in order and all but plain words quoted.
// FLAGS: -fobjc-arc
#import <Foundation/Foundation.h>

int main(void) {
  @autoreleasepool {
    puts(@[].description.UTF8String);
    puts(
        @[ @"word", @"two words", @"", @"caf\u00e9 \"%@\"\n", @-1, @7, [NSNull null], @[ @1 ] ].description.UTF8String);
    puts(@{@"b" : @{@"c" : @[ @1, @2 ]}, @"a" : @1.5}.description.UTF8String);
    puts([NSSet setWithObject:@"only"].description.UTF8String);
    puts([NSOrderedSet orderedSetWithObjects:@2, @1, nil].description.UTF8String);
    NSMutableIndexSet *indexes = [NSMutableIndexSet indexSetWithIndexesInRange:NSMakeRange(1, 2)];
    [indexes addIndex:5];
    puts(strchr(indexes.description.UTF8String, '['));
  }
  return 0;
}

#import <objc/NSObject.h>
// WARNS: an assertion without a message is new in C23
#include <stdio.h>

// FLAGS: -std=c23
@interface A : NSObject
@end

@implementation A
+ (bool)none:(id)o { return o == nullptr; }
@end

int main() { constexpr int n = 0b101; auto c = [A class]; typeof(n) m = 1'0; static_assert(n == 5); [[maybe_unused]] int u; printf("%d %d %d %d\n", [c none:nullptr], n, true, m - 7); }

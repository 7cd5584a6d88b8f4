// What the four rows call. Each takes a number and returns the next, and is compiled apart from the loops.
#import <Foundation/Foundation.h>

@interface Successor : NSObject
- (long)after:(long)value;
@end

/// Makes `operations` virtual calls, each on the result of the one before, and returns the last result.
long callVirtually(long operations);

// Uses most constructs whose lowering copies, moves or follows the user's text.
#import <objc/NSObject.h>
#include <stdio.h>

#define TWICE(receiver, selector) \
    ([receiver selector] + \
     [receiver selector])

@interface Shelf : NSObject {
    int _taken; // NOTE
}
@property(nonatomic) int stock; /* NOTE */
@end

// NOTE
@implementation Shelf
/* NOTE
   NOTE */
- (int)take { // NOTE
    self.stock -= 1; // NOTE
    return ++_taken;
}

- (int)visit:(int (^)(int))visitor // NOTE
       times:(int)times {
#if __has_feature(objc_arc) // NOTE
    return visitor(times); // NOTE
#else
    return 0;
#endif
}
@end

int main(void) {
    @autoreleasepool { // NOTE
        Shelf *shelf = [[Shelf alloc] init];
        shelf.stock = 10;
        __block int total = TWICE(shelf, take);
        int visited = [shelf visit:^(int times) { // NOTE
            return total *= times; // NOTE
        } // NOTE
                             times:5];
        @try { // NOTE
            @throw shelf;
        } @catch (Shelf *thrown) { // NOTE
            printf("%d %d %d\n", thrown.stock, total, visited);
        } @finally {
            printf("%s %s\n", sel_getName(@selector(visit:times:)), "one \
line");
        }
    }
    return 0;
}

// FLAGS: -fobjc-arc
// Overloads that differ only in what C++ cannot see, and other things that g++ would not take as written.
#import "parts/Item.h"
#include <any>

@protocol Named
@end
static int show(id) { return 1; }
static int show(id<Named>) { return 2; }
static int fill(__autoreleasing id *) { return 3; }
static int fill(__unsafe_unretained id *) { return 4; }
static int consume(__attribute__((ns_consumed)) id) { return 5; }

struct Length {
  Length(double metres = 0) : metres(metres) {}
  double metres;
};
struct Box {
  Length width, height, depth;
};

int main() {
  @autoreleasepool {
    __autoreleasing id first = nil;
    __unsafe_unretained id second = nil;
    printf("%d %d %d %d\n", show(first), show((id<Named>)nil), fill(&first), fill(&second));
    printf("%d %d\n", typeid(id<Named>) == typeid(id), std::any(@"").type() == typeid(NSString *));
    consume([Item tagged:1]);

    volatile __strong id changing = [Item tagged:2];
    changing = nil;
    if (const Item *const item = [Item tagged:3])
      puts("tested");

    NSDictionary<NSString *, NSNumber *> *all = @{@"four" : @4};
    [all enumerateKeysAndObjectsUsingBlock:^(NSString *key, NSNumber *value, BOOL *) {
      printf("%s %d\n", key.UTF8String, value.intValue);
    }];
    Box box = {.depth = 3, .width = 1};
    printf("%g %g %g\n", box.width.metres, box.height.metres, box.depth.metres);
  }
}

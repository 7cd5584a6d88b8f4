// FLAGS: -fobjc-arc
// Values that reach a send, a property or a block parameter through a conversion.
#import <Foundation/Foundation.h>
#include <cstdio>
#include <string>
#include <vector>

struct Size {
  int width, height;
};
typedef int (^Source)(void);

@interface Shape : NSObject
@property(nonatomic) Size size;
@property(nonatomic) std::vector<int> sides;
@property(nonatomic, copy) Source source;
@end
@implementation Shape
- (int)areaOf:(Size)size plus:(Source)source {
  return size.width * size.height + source();
}
@end

constexpr NSString *kName = @"square";
struct Names {
  static constexpr NSString *const other = @"circle";
};

static int call(Source source) { return source(); }
static Source counter(int start) {
  return [start]() mutable { return start++; };
}

int main() {
  @autoreleasepool {
    Shape *shape = [Shape new];
    shape.size = {2, 3};
    shape.sides = {1, 2, 3, 4};
    std::string text = "five!";
    shape.source = [text] { return static_cast<int>(text.size()); };
    std::printf("%d %zu %d\n", shape.size.height, shape.sides.size(), shape.source());
    std::printf("%d\n", [shape areaOf:{4, 5} plus:[shape] { return shape.size.width; }]);
    std::printf("%d\n", call([=] { return shape.size.height; }));

    Source next = counter(7);
    next();
    std::printf("%d\n", next());

    // The block shares what the lambda has by reference.
    int shared = 1;
    Source reader = [&] { return ^{ return shared; }; }();
    shared = 2;
    std::printf("%d\n", reader());

    __weak Shape *first = shape;
    __weak Shape *second = std::move(first);
    std::printf("%d %s %s\n", second == shape, kName.UTF8String, Names::other.UTF8String);
  }
}

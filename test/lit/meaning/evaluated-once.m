// FLAGS: -fobjc-arc -Wno-unevaluated-expression
// Whatever wraps an operand, it runs once, and what it owns is released.
#import <Foundation/Foundation.h>
#include <sys/select.h>
#include <tgmath.h>

@interface Node : NSObject
@property int tag;
@property Node *next;
@end
@implementation Node
- (int)say:(int)number {
  printf("%d ", number);
  return number;
}
- (void)dealloc {
  printf("-%d ", _tag);
}
@end

static NS_RETURNS_RETAINED Node *make(int tag) {
  Node *node = [Node new];
  printf("+%d ", node.tag = tag);
  return node;
}

#define BOXED(value) @(value)
#define WRAPPED(value) (value)

int main(void) {
  _Static_assert(sizeof(int) == 4, "it has no steps");
  @autoreleasepool {
    Node *node = make(1);
    NSArray *boxes = @[ BOXED([node say:2]), @(WRAPPED([node say:3])), @(ABS([node say:4])) ];
    printf("%d\n", (int)boxes.count);

    Node *extended = __extension__({ make(5); });
    Node *selected = _Generic(1, int: make(6));
    Node *chosen = __builtin_choose_expr(1, make(7), 0);
    printf("%d\n", extended.tag + selected.tag + chosen.tag);
    printf("%d ", _Generic(node.tag, int: node.tag, default: node.next.tag));
    printf("%d ", _Generic(1, int: 8, default: node.next.tag));
    printf("%g %g\n", fmax([node say:9], 1.0), pow(node.tag, 2));

    node.next = make(10);
    fd_set set;
    FD_ZERO(&set);
    FD_SET(node.next.tag, &set);
  }
  puts("end");
}

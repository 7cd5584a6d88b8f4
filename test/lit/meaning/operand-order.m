// FLAGS: -fobjc-arc
// Each line is the order in which clang runs the operands.
#import <objc/NSObject.h>
#include <stdio.h>

typedef struct {
  int x, y;
} Pair;

@interface Box : NSObject {
@public
  int field;
}
@property int size;
@property Box *peer;
@end
@implementation Box
- (void)take:(Pair)pair and:(int)other {
  printf("(%d %d)", pair.x, other);
}
- (id)objectAtIndexedSubscript:(long)index {
  return self;
}
- (void)setObject:(id)object atIndexedSubscript:(long)index {
}
@end

static Box *shared;
static Pair pair;
static int cells[4];
static Box *box(const char *name) { return printf("%s", name), shared; }
static int number(const char *name) { return printf("%s", name), 1; }
static Pair *place(const char *name) { return printf("%s", name), &pair; }
static Pair made(const char *name) { return printf("%s", name), (Pair){1, 2}; }
static int bump(void) { return ++pair.x; }
static void three(int a, int b, int c) {}
static void (*callee(const char *name))(int, int, int) { return printf("%s", name), three; }

#define SHOW(...) (printf("%s: ", #__VA_ARGS__), (void)(__VA_ARGS__), puts(""))

int main(void) {
  shared = [Box new];
  box("a").size = number("b"), puts("");
  box("a").size += number("b"), puts("");
  box("a").peer = box("b"), puts("");
  box("a")->field = number("b"), puts("");
  box("a")->field += number("b"), puts("");
  box("a")[number("b")] = box("c"), puts("");
  cells[number("a")] = number("b"), puts("");
  *place("a") = made("b"), puts("");
  callee("a")(number("b"), number("c"), number("d")), puts("");
  [box("a") take:made("b") and:number("c")], puts("");
  [shared take:pair and:bump()], puts("");
  Pair listed = {.y = number("a"), .x = number("b")};
  printf(" %d\n", listed.x);
  SHOW(number("a") - number("b") * number("c"));
  SHOW(number("a") < box("b").size);
}

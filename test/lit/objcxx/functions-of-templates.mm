// FLAGS: -fobjc-arc
// REFERENCE: libobjc2 copies a block on the stack when it is retained; Apple's runtime does not
// A template's function can be a method, and a block that it passes on stays where it is.
#import "parts/Item.h"
#import <objc/runtime.h>

template <class T> struct Methods {
  static auto twin(T object, SEL) { return object.next; }
  static void install() { class_addMethod([Item class], @selector(twin), IMP(twin), "@@:"); }
};

@interface Item (Twin)
- (Item *)twin;
@end

template <class Block> struct Lender {
  using Plain = void (^)();
  Plain get() const { return (__bridge_transfer Plain)address; }
  void *address;
};
static void compare(void (^block)(), void *address) { printf("%d\n", (__bridge void *)block == address); }
static void lend(__unsafe_unretained void (^block)()) {
  compare(Lender<int>{(__bridge void *)block}.get(), (__bridge void *)block);
}

int main(int count, char **) {
  @autoreleasepool {
    Methods<Item *>::install();
    Item *item = [Item tagged:1];
    item.next = [Item tagged:2];
    printf("%d\n", item.twin.tag);
    lend(^{ printf("%d", count); });
  }
}

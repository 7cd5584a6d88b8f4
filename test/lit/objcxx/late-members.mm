// FLAGS: -fobjc-arc
// Properties, subscripts, ivars, boxes and @encode whose types a template's arguments give.
#import "parts/Item.h"
#include <map>
#include <vector>

struct Plain {
  int tag = 0, _level = 0;
};
enum Colour : short { Red = 3 };

template <class T> int bump(T &object, int by) {
  object.tag = by;
  object.tag += by;
  ++object.tag;
  int old = object.tag--;
  return old + object.tag;
}
template <class T> int raise(T *object) { return object->_level += 2; }
template <class T> void link(Item *item, T next) {
  item.next = next;
  next.open = !next.open;
}
template <class Table, class Key, class Value> auto store(Table &table, Key key, Value value) {
  table[key] = value;
  return table[key];
}
template <class T> NSNumber *boxed(T value) { return @(value); }
template <class T> const char *encoded() { return @encode(T); }
template <class... T> NSArray *listed(T... values) { return @[ @0, @(values)... ]; }
template <class... T> NSDictionary *paired(T... values) { return @{@(values) : @(values * 2)...}; }
template <class T> auto later(T value) {
  return ^{ return value; };
}

int main() {
  @autoreleasepool {
    Item *item = [Item tagged:1];
    Plain plain;
    printf("%d %d %d %d\n", bump(item, 2), bump(plain, 3), raise(item), raise(&plain));
    link(item, [Item tagged:2]);
    printf("%d\n", item.next.open);

    NSMutableDictionary *byName = [NSMutableDictionary new];
    NSMutableArray *byIndex = [NSMutableArray new];
    std::map<int, int> numbers;
    printf("%s %s %d\n", [store(byName, @"a", @"b") UTF8String], [store(byIndex, 0, @"c") UTF8String], store(numbers, 1, 4));

    printf("%s %s %d\n", boxed(1.5).objCType, boxed(2).stringValue.UTF8String, boxed(Colour::Red).intValue);
    struct Local {
      char letter;
    };
    printf("%s %s %s %s\n", encoded<int>(), encoded<Item *>(), encoded<Plain>(), encoded<Local>());
    printf("%s %d\n", [listed(1, 2.5) componentsJoinedByString:@","].UTF8String, [paired(1, 2)[@2] intValue]);
    @autoreleasepool {
      printf("%d %d\n", later(7)(), later([Item tagged:3])().tag);
    }
  }
  puts("end");
}

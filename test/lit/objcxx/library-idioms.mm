// FLAGS: -fobjc-arc -std=gnu++20
// Objects where the standard library deduces, converts or chooses.
#import "parts/Item.h"
#include <array>
#include <map>
#include <optional>
#include <source_location>
#include <string>
#include <variant>

template <class... Functions> struct Overloaded : Functions... {
  using Functions::operator()...;
};
template <class... Functions> Overloaded(Functions...) -> Overloaded<Functions...>;
struct Any {
  Any(id object) : object(object) {}
  id object;
};
struct Handle {
  Item *operator->() const { return item; }
  Item *item;
};
struct Range {
  Item *operator*() const { return [Item tagged:at]; }
  void operator++() { ++at; }
  bool operator!=(const Range &other) const { return at != other.at; }
  Range begin() const { return {4}; }
  Range end() const { return {5}; }
  int at;
};
struct Listed {
  Listed(int, int) { puts("two"); }
  template <class T> Listed(std::initializer_list<T>) { puts("list"); }
};

static int counter;
static int next() { return ++counter; }
static void say(const char *name, int first, int second) { printf("%s %d %d\n", name, first, second); }
static void locate(int, int, std::source_location place = std::source_location::current()) { puts(place.function_name()); }

template <class... T> int total(T... items) { return (items.tag + ...); }
template <class F> auto kept(F make) {
  std::optional<std::invoke_result_t<F>> result;
  @autoreleasepool {
    result = make();
  }
  return result;
}
template <class T> void watch(T &item) {
  __weak auto weak = item;
  item = nil;
  printf("%d\n", weak != nil);
}
template <class T> auto constant(T value) {
  return ^{ return value; };
}

int main() {
  @autoreleasepool {
    std::array items{[Item tagged:1], [Item tagged:2]};
    printf("%d %d\n", total(items[0], items[1]), Handle{items[0]}->_level);
    printf("%d\n", (*kept([] { return [Item tagged:3]; })).tag);
    @autoreleasepool {
      for (auto item : Range())
        printf("%d ", item.tag);
    }
    @autoreleasepool {
      printf("%d %s\n", constant(items[1])().tag, constant(std::string("text"))().c_str());
    }

    std::variant<int, Item *> either = items[0];
    std::visit(Overloaded{[](Item *) { puts("item"); }, [](auto) { puts("other"); }}, either);
    std::map<int, Any> table;
    table.insert({1, items[0]});
    Item *first = items[0], *taken = std::move(first);
    printf("%d %d\n", first == nil, taken == table.at(1).object);
    Item *last = [Item tagged:7];
    watch(last);
  }
  [[maybe_unused]] Listed listed(next(), next());
  say(__func__, next(), next());
  locate(next(), next());
}

// FLAGS: -fobjc-arc -Wno-ignored-qualifiers
// In a template, an object is a pointer: in `...`, traits, specialisations, casts, deduction and static members.
#import "parts/Item.h"
#include <objc/message.h>
#include <functional>
#include <future>
#include <type_traits>
#include <vector>

template <class... T> NSString *formatted(NSString *format, T... values) {
  return ((NSString *(*)(id, SEL, NSString *, ...))objc_msgSend)([NSString class], @selector(stringWithFormat:), format, values...);
}
template <class... T> void printed(const char *format, T &&...values) { printf(format, std::forward<T>(values)...); }

template <class T> struct Kind {
  static const char *name() { return "value"; }
};
template <class T> struct Kind<T *> {
  static const char *name();
};
template <class T> const char *Kind<T *>::name() { return "pointer"; }
template <class R, class... A> struct Kind<R (^)(A...)> {
  static const char *name() { return "block"; }
};
template <class T> int count(const std::vector<T *> &all) { return all.size(); }
template <class T> void reset(T *__strong &slot) { slot = nil; }

template <class T> std::enable_if_t<std::is_pointer_v<T>, int> which(T) { return 1; }
template <class T> std::enable_if_t<!std::is_pointer_v<T>, int> which(T) { return std::is_class_v<T> ? 2 : 3; }
template <class T> T made() { return [std::remove_pointer_t<T> tagged:2]; }
template <class T> T recast(id object) { return (T)object; }
template <class T> void *address(T object) { return (__bridge_retained void *)object; }
template <class T> T taken(void *pointer) { return (__bridge_transfer T)pointer; }

template <class T> struct Shared {
  static T value;
  static void set(T other) { value = other; }
};
template <class T> T Shared<T>::value;
template <class T> T *single() {
  static T *instance = [T tagged:5];
  return instance;
}
template <class T> T *following(T *object) {
  object = object.next;
  return object;
}

template <class T> struct Sink {
  virtual ~Sink() = default;
  virtual T take(T value) = 0;
};
struct ItemSink : Sink<Item *> {
  Item *__strong take(Item *value) override { return value.next; }
};
template <class T> int tagOf(T) { return 0; }
template <> int tagOf<Item *>(Item *item) { return item.tag; }
template <class T> void each(T value, void (^visit)(T), const std::function<void(T)> &call) {
  visit(value);
  call(value);
}

int main() {
  @autoreleasepool {
    Item *item = [Item tagged:1];
    __weak Item *weak = item;
    puts(formatted(@"%@ %d %@", item, 2, weak).UTF8String);
    printed("%d %p\n", 1, (id)nil);
    printf("%s %s %s %s\n", Kind<int>::name(), Kind<int *>::name(), Kind<Item *>::name(), Kind<int (^)(id)>::name());
    printf("%d %d %d\n", count(std::vector<Item *>(2)), count(std::vector<int *>(3)), which(item) * 100 + which(^{}) * 10 + which(Kind<int>()));

    item.next = made<Item *>();
    printf("%d %d\n", recast<Item *>(item).next.tag, following(item).tag);
    Item *other = taken<Item *>(address([Item tagged:3]));
    reset(other);
    Shared<Item *>::set([Item tagged:4]);
    puts(formatted(@"%@ %@", Shared<Item *>::value, single<Item>()).UTF8String);
    Shared<Item *>::value = nil;

    ItemSink sink;
    int (*function)(Item *) = tagOf<Item *>;
    printf("%d %d\n", static_cast<Sink<Item *> &>(sink).take(item).tag, function(item));
    each<Item *>(item, ^(Item *one) { printf("%d ", one.tag); }, [](Item *one) { printf("%d\n", one.tag); });
    @autoreleasepool {
      std::future<Item *> future = std::async(std::launch::deferred, [] { return [Item tagged:6]; });
      printf("%d\n", future.get().tag);
    }
  }
  puts("end");
}

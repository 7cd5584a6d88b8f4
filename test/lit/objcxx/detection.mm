// FLAGS: -fobjc-arc -std=gnu++20
// A concept or a partial specialisation can ask whether a type has a property or a method.
#import "parts/Item.h"
#include <future>
#include <type_traits>

struct Plain {
  int tag;
};
template <class T, class = void> constexpr bool hasTag = false;
template <class T> constexpr bool hasTag<T, std::void_t<decltype(std::declval<T>().tag)>> = true;
template <class T>
concept Opens = requires(T object) { [object setOpen:YES]; };
template <class T>
concept Tags = requires { [T tagged:1]; };

int main() {
  printf("%d %d %d %d\n", hasTag<Item *>, hasTag<NSString *>, hasTag<Plain>, hasTag<int>);
  printf("%d %d %d %d\n", Opens<Item *>, Opens<id>, Opens<NSString *>, Opens<int>);
  printf("%d %d\n", Tags<Item>, Tags<NSString>);
  @autoreleasepool {
    std::packaged_task<Item *()> task([] { return [Item tagged:1]; });
    std::future<Item *> future = task.get_future();
    @autoreleasepool {
      task();
    }
    printf("%d\n", future.get().tag);
  }
}

// FLAGS: -fobjc-arc -std=gnu++20
// A coroutine owns its parameters from the call to its end, and an __autoreleasing variable keeps its object.
#import "parts/Item.h"
#include <coroutine>

struct Task {
  struct promise_type {
    Task get_return_object() { return {std::coroutine_handle<promise_type>::from_promise(*this)}; }
    std::suspend_always initial_suspend() { return {}; }
    std::suspend_never final_suspend() noexcept { return {}; }
    void return_void() {}
    void unhandled_exception() {}
  };
  std::coroutine_handle<> handle;
};

template <class T> struct Ready : std::suspend_always {
  T await_resume() { return value; }
  T value;
};

Task report(Item *item) {
  printf("first %d\n", item.tag);
  Item *next = co_await Ready<Item *>{{}, item.next};
  printf("then %d %d\n", item.tag, next.tag);
}

int main() {
  Task task;
  @autoreleasepool {
    Item *item = [Item tagged:1];
    item.next = [Item tagged:2];
    task = report(item);
  }
  @autoreleasepool {
    task.handle.resume();
    task.handle.resume();
  }
  puts("done");
  @autoreleasepool {
    __autoreleasing Item *kept = [Item tagged:3];
    printf("%d ", kept.tag);
  }
  puts("end");
}

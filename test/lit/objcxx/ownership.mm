// FLAGS: -fobjc-arc -std=gnu++20
// Every place that holds an object in C++ must keep it alive, and let it go.
#import <Foundation/Foundation.h>
#include <algorithm>
#include <cstdio>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <tuple>
#include <unordered_map>
#include <variant>
#include <vector>

static int alive;

@interface Token : NSObject
@property(nonatomic) int number;
@end
@implementation Token
- (instancetype)init {
  ++alive;
  return [super init];
}
- (void)dealloc {
  --alive;
}
@end

static Token *token(int number) {
  Token *result = [Token new];
  result.number = number;
  return result;
}

template <class Make> static void check(const char *name, Make make) {
  @autoreleasepool {
    std::optional<decltype(make())> holder;
    @autoreleasepool {
      holder.emplace(make());
    }
    std::printf("%s: %d held", name, alive);
  }
  std::printf(", %d left\n", alive);
}

template <class T> struct Box {
  T value;
  explicit Box(T given) : value(given) {}
};

struct Defaulted {
  Token *first = token(1);
  Token *rest[2] = {token(2), token(3)};
};

namespace nested {
using Tokens = std::vector<Token *>;
}

static Token *last, *recent[2];

int main() {
  @autoreleasepool {
    last = token(1);
    recent[1] = token(2);
  }
  std::printf("statics: %d held\n", alive);
  last = recent[1] = nil;

  check("pair", [] { return std::make_pair(token(1), token(2)); });
  check("tuple", [] { return std::make_tuple(token(1), 2, token(3)); });
  check("optional", [] { return std::optional<Token *>(token(1)); });
  check("variant", [] { return std::variant<int, Token *>(token(1)); });
  check("shared_ptr", [] { return std::make_shared<Token *>(token(1)); });
  check("deduced", [] { return Box(token(1)); });
  check("deduced vector", [] { return std::vector{token(1), token(2)}; });
  check("members", [] { return Defaulted(); });
  check("alias", [] { return nested::Tokens(3, token(1)); });
  check("map", [] { return std::map<int, id>{{1, token(1)}, {2, token(2)}}; });
  check("keys", [] {
    std::unordered_map<Token *, int> keys;
    keys[token(1)] = 1;
    return keys;
  });
  check("function", [] {
    Token *captured = token(1);
    return std::function<int()>([captured] { return captured.number; });
  });
  check("bind", [] { return std::bind([](Token *given) { return given.number; }, token(1)); });
  check("weak", [] { return Box<__weak Token *>(token(1)); });
  check("erased", [] {
    nested::Tokens tokens{token(3), token(1), token(2)};
    std::sort(tokens.begin(), tokens.end(), [](Token *left, Token *right) { return left.number < right.number; });
    std::erase_if(tokens, [](Token *each) { return each.number == 2; });
    for (Token *each : tokens)
      std::printf("%d ", each.number);
    return tokens;
  });
}

// FLAGS: -fobjc-arc
// C++ parses a declaration more than once, and __nonnull must be a keyword each time.
#import <Foundation/Foundation.h>
#include <cstring>
#include <vector>

struct Holder {
  Holder(id __nonnull object, const char *__nonnull name) : object(object) { puts(name); }
  int size(NSString *__nonnull text = @"ab") {
    NSString *__nonnull copy = text;
    return (int)copy.length;
  }
  id __nullable object;
};

int main() {
  int twice(int *__nonnull value, id __nonnull (^__nullable make)(void));
  std::vector<const char *__nonnull> names{(const char *__nonnull)"made"};
  int value = Holder(@"x", names[0]).size();
  printf("%d\n", twice(static_cast<int *__nonnull>(&value), nil));
}

int twice(int *__nonnull value, id __nonnull (^__nullable make)(void)) { return 2 * *value; }

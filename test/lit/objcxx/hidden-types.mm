// FLAGS: -fobjc-arc
// The types in a send's cast mean the file's, whatever a namespace, a class or a template has by their names.
#import <objc/NSObject.h>
#include <cstdio>

struct Pair {
  int first;
};
@interface Maker : NSObject
@end
@implementation Maker
- (Pair)pair {
  return {1};
}
@end

namespace inner {
struct Pair {
  char other;
};
int first(Maker *maker) { return [maker pair].first; }
} // namespace inner

struct Holder {
  int id = 2;
  int first(Maker *maker) { return [maker pair].first + id; }
};

template <class Pair> int first(Maker *maker, Pair) { return [maker pair].first; }

int main() {
  Maker *maker = [Maker new], *none = nil;
  printf("%d %d %d\n", inner::first(maker), Holder().first(maker), first(maker, 0));
  printf("%d\n", [^{ return none ?: none ?: maker; }() pair].first);
}

// C++ handlers catch what Base throws, C++ ivars are built and destroyed, and a selector is a good key.
// RUN: %gnustep_cc -fobjc-arc %s -o %t && %t
// RUN: %gnustep_cc -O2 -fobjc-arc %s -o %t && %t
#import "parts/check.h"
#include <map>
#include <stdexcept>
#include <string>
#include <vector>

@interface Shelf : NSObject
@end
@implementation Shelf {
  std::vector<Token *> _tokens;
  std::map<SEL, std::string> _names;
}
- (id)fill {
  _tokens.push_back([Token new]);
  _names[_cmd] = "fill";
  CHECK(_names.count(@selector(fill)) == 1);
  return nil;
}
@end

struct Witness {
  int &inFlight;
  ~Witness() { inFlight = std::uncaught_exceptions(); }
};

static void overrun(int &inFlight) {
  Witness witness{inFlight};
  @autoreleasepool {
    [@[ [Token new] ] objectAtIndex:5];
  }
}

int main() {
  @autoreleasepool {
    [[Shelf new] performSelector:sel_registerTypedName("fill", "@16@0:8")];

    int inFlight = 0, steps = 0;
    try {
      @try {
        overrun(inFlight);
      } @catch (NSString *other) {
        CHECK(!other);
      } @finally {
        ++steps;
      }
    } catch (NSException *problem) {
      CHECK([problem.name isEqual:NSRangeException] && std::uncaught_exceptions() == 0);
      ++steps;
    }
    CHECK(inFlight == 1 && steps == 2);

    try {
      [@[ @1 ] enumerateObjectsUsingBlock:^(id, NSUInteger, BOOL *) { throw std::runtime_error("through Base"); }];
    } catch (const std::runtime_error &) {
      ++steps;
    }
    CHECK(steps == 3);
  }
  CHECK(liveTokens == 0);
}

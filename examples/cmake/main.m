#import "Loud.h"
#import "Polite.h"

int main(void) {
  NSObject *host = [NSObject new];
  [host greet:"reader"];
  [host shout:"welcome"];
}

// FLAGS: -fobjc-arc
#import <objc/NSObject.h>

typedef struct {
  id key;
  int count;
} Entry;

int bump(Entry *entry) {
  Entry copy = *entry;
  return copy.count + 1;
}

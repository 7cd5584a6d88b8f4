// FLAGS: -fobjc-arc
// OPTIMIZE:
#import <objc/NSObject.h>

id cached;
void use(id object);

void remember(id object) { cached = object; }

id renew(void) {
  id fresh = cached;
  id same = fresh;
  use(same);
  return fresh;
}

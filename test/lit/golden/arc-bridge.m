// FLAGS: -fobjc-arc
#import <objc/NSObject.h>

void *lend(id object) { return (__bridge void *)object; }
void *give(id object) { return (__bridge_retained void *)object; }
id take(void *pointer) { return (__bridge_transfer id)pointer; }

#import <objc/NSObject.h>
#include <stdio.h>

#define FIELDS(X) X(a, 1) X(b, 2)
#define PROPERTY(name, value) @property int name;
#define SET(name, value) box.name = value;
#define CLASS(name) @interface name##Box : Box @end @implementation name##Box - (int)a { return super.a + 3; } @end

@interface Box : NSObject
FIELDS(PROPERTY)
@end

@implementation Box
@end

CLASS(Big)
int main(void) { Box *box = [Box new]; FIELDS(SET) printf("%d %d %d\n", box.a, box.b, [BigBox new].a); }
// LEAKS: it never releases what it makes

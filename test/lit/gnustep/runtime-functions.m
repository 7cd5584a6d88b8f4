// What GCC's runtime does otherwise behaves as Apple documents.
// RUN: %gnustep_cc -fobjc-arc %s -o %t && %t
// RUN: %gnustep_cc -O2 -fobjc-arc %s -o %t && %t
// RUN: %gnustep_cc -O2 -fobjc-arc -DUB_PORTABLE_SEND %s -o %t && %t
#import "parts/check.h"
#import <objc/message.h>

#pragma clang diagnostic ignored "-Warc-performSelector-leaks"

typedef struct { unsigned a : 1, b : 3; int c; void (^ __unsafe_unretained block)(void); } Mixed;
typedef struct { float weight; double extra[3]; } Large;

@protocol Polite <NSObject>
- (int)greet;
@optional
- (void)wave:(void (^)(void))done;
@property(copy) NSString *title;
@end

@interface Parent : NSObject <Polite> {
  unsigned _flag : 2;
  Mixed _mixed;
}
@property(copy) int (^twice)(int);
@property Large large;
@end
@implementation Parent
- (int)greet { return 1; }
- (int)other { return 2; }
- (double)half:(double)value { return value / 2; }
- (long double)precise { return 1; }
- (NSNumber *)knowsItsName { return @(_cmd == @selector(knowsItsName)); }
- (id)tag { return objc_getAssociatedObject(self, _cmd); }
- (BOOL)respondsToSelector:(SEL)selector { return selector == @selector(count) || [super respondsToSelector:selector]; }
@end

@interface Child : Parent
@end
@implementation Child
- (int)neighbour { return 3; }
@end

@interface Front : NSObject
@property id back;
@end
@implementation Front
- (id)forwardingTargetForSelector:(SEL)selector { return _back; }
@end

static int nine(id self, SEL _cmd) { return 9; }
static SEL typed(const char *name) { return sel_registerTypedName(name, "@16@0:8"); }

int main(void) {
  @autoreleasepool {
    Parent *parent = [Parent new], *child = [Child new], *nobody = nil;

    CHECK([[parent performSelector:typed("knowsItsName")] boolValue]);
    CHECK([parent respondsToSelector:typed("count")]);
    objc_setAssociatedObject(parent, @selector(tag), @"tagged", OBJC_ASSOCIATION_RETAIN);
    CHECK([[parent performSelector:typed("tag")] isEqual:@"tagged"]);

    CHECK([parent half:9] == 4.5 && [nobody half:9] == 0 && [nobody precise] == 0 && nobody.large.extra[2] == 0);

    CHECK([child greet] == 1 && [child other] == 2);
    CHECK(!class_replaceMethod([Child class], @selector(greet), (IMP)nine, "i@:"));
    CHECK([child greet] == 9 && [parent greet] == 1);
    method_setImplementation(class_getInstanceMethod([Parent class], @selector(other)), (IMP)nine);
    CHECK([child other] == 9 && [parent other] == 9);
    SEL late = sel_registerName("addedToTheRootLate");
    class_addMethod([NSObject class], late, (IMP)nine, "i@:");
    CHECK(((int (*)(id, SEL))objc_msgSend)(child, late) == 9 && ((int (*)(id, SEL))objc_msgSend)([Child class], late) == 9);

    Method setter = class_getInstanceMethod([Parent class], @selector(setTwice:));
    CHECK(!strcmp(method_getTypeEncoding(setter), "v24@0:8@?16"));
    CHECK([parent methodSignatureForSelector:@selector(setTwice:)].numberOfArguments == 3);
    CHECK([NSMethodSignature signatureWithObjCTypes:"i@?@?i"].numberOfArguments == 3);
    [parent setValue:^(int value) { return 2 * value; } forKey:@"twice"];
    CHECK(((int (^)(int))[parent valueForKey:@"twice"])(4) == 8);
    CHECK(!strcmp(ivar_getTypeEncoding(class_getInstanceVariable([Parent class], "_flag")), "b2"));
    unsigned size = 0;
    CHECK(GSObjCFindVariable(parent, "_mixed", NULL, &size, NULL) && size == sizeof(Mixed));
    NSUInteger measured = 0;
    CHECK(!*NSGetSizeAndAlignment(@encode(Mixed), &measured, NULL) && measured == sizeof(Mixed));
    Mixed in = {1, 5, -3}, out = {};
    [[NSValue valueWithBytes:&in objCType:@encode(Mixed)] getValue:&out];
    CHECK(out.b == 5 && out.c == -3);
    CHECK(!strcmp(@YES.objCType, @encode(BOOL)) && [[@YES class] isEqual:[[NSNumber numberWithBool:NO] class]]);

    CHECK(objc_getProtocol("Polite") == @protocol(Polite) && [child conformsToProtocol:@protocol(Polite)]);
    CHECK(!strcmp(protocol_getMethodDescription(@protocol(Polite), @selector(wave:), NO, YES).types, "v24@0:8@?16"));
    CHECK(protocol_getMethodDescription(@protocol(Polite), @selector(hash), YES, YES).name == @selector(hash));
    CHECK([[NSSet setWithObject:@protocol(Polite)] containsObject:@protocol(Polite)]);
    CHECK([[NSString stringWithFormat:@"%@", @protocol(Polite)] hasPrefix:@"<Protocol"]);
    CHECK(protocol_getProperty(@protocol(Polite), "title", NO, YES));
    CHECK(!strcmp(property_getAttributes(class_getProperty([Child class], "twice")), "T@?,C,V_twice"));

    Front *front = [Front new];
    front.back = parent;
    parent.large = (Large){1, {2, 3, 4}};
    CHECK([(id)front half:3] == 1.5 && [(id)front large].extra[2] == 4);
    CHECK([[front performSelector:@selector(knowsItsName)] boolValue]);
    NSInvocation *call = [NSInvocation invocationWithMethodSignature:[parent methodSignatureForSelector:@selector(large)]];
    call.selector = @selector(large);
    [call invokeWithTarget:front];
    Large large;
    [call getReturnValue:&large];
    CHECK(large.weight == 1 && large.extra[2] == 4);

    // GNUstep's headers say `id` here, and give gcc other macros than clang.
    CHECK([NSString stringWithFormat:@"%d", 123].length == 3 && [NSMutableArray array].count == 0);
    CHECK(AUTORELEASE(RETAIN(parent)) == parent);
    CHECK(CFBridgingRelease(CFBridgingRetain(parent)) == parent);
  }
}

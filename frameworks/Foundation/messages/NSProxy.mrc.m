#import <Foundation/NSException.h>
#import <Foundation/NSProxy.h>
#import <Foundation/NSString.h>
#include <objc/message.h>

#import "messages/Forwarding.h"

// The methods that +initialize adds are not in this file.
#pragma clang diagnostic ignored "-Wincomplete-implementation"
#pragma clang diagnostic ignored "-Wprotocol"

static void borrow(Class from, Class to, const char *const *names) {
  for (; *names; names++) {
    Method method = class_getInstanceMethod(from, sel_registerName(*names));
    class_addMethod(to, method_getName(method), method_getImplementation(method), method_getTypeEncoding(method));
  }
}

// These questions are for the object behind the proxy.
static BOOL forwardQuestion(id proxy, SEL question, const void *subject) {
  BOOL (*forward)(id, SEL, const void *) = (BOOL (*)(id, SEL, const void *))_objc_msgForward;
  return forward(proxy, question, subject);
}

@implementation NSProxy

@dynamic description, debugDescription, hash, superclass;

// A proxy takes NSObject's very functions for what the two roots do alike. The runtime knows them by their addresses,
// and so makes, counts and frees a proxy without a send.
+ (void)initialize {
  if (class_getSuperclass(self))
    return;
  static const char *const ofBoth[] = {
      "retain", "release",    "autorelease", "retainCount", "allowsWeakReference", "retainWeakReference",
      "class",  "superclass", "dealloc",     "hash",        "description",         "debugDescription",
      NULL};
  static const char *const ofInstances[] = {
      "zone", "self", "isEqual:", "performSelector:", "performSelector:withObject:",
      "performSelector:withObject:withObject:", NULL};
  static const char *const ofClasses[] = {
      "alloc",           "allocWithZone:",      "isKindOfClass:",      "isMemberOfClass:",
      "isSubclassOfClass:", "conformsToProtocol:", "respondsToSelector:", "instancesRespondToSelector:",
      "instanceMethodForSelector:", "instanceMethodSignatureForSelector:", "methodSignatureForSelector:",
      "forwardInvocation:", "doesNotRecognizeSelector:", "isProxy", "copyWithZone:", NULL};
  Class root = [NSObject class];
  borrow(root, self, ofBoth);
  borrow(root, self, ofInstances);
  borrow(object_getClass(root), object_getClass(self), ofBoth);
  borrow(object_getClass(root), object_getClass(self), ofClasses);
}

- (BOOL)isProxy { return YES; }
- (BOOL)isKindOfClass:(Class)cls { return forwardQuestion(self, _cmd, cls); }
- (BOOL)isMemberOfClass:(Class)cls { return forwardQuestion(self, _cmd, cls); }
- (BOOL)conformsToProtocol:(Protocol *)protocol { return forwardQuestion(self, _cmd, protocol); }
- (BOOL)respondsToSelector:(SEL)selector { return forwardQuestion(self, _cmd, selector); }

- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector {
  [NSException raise:NSInvalidArgumentException
              format:@"*** -[NSProxy methodSignatureForSelector:] called for %s", sel_getName(selector)];
  return nil;
}

- (void)forwardInvocation:(NSInvocation *)invocation {
  [NSException raise:NSInvalidArgumentException
              format:@"*** -[NSProxy forwardInvocation:] called for %s", sel_getName(invocation.selector)];
}

@end

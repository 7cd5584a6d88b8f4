// What the runtime leaves to a framework. This is all that Foundation does at start-up.
#import <Foundation/NSException.h>
#import <Foundation/NSString.h>
#include <objc/runtime.h>
#include <unbracket/forward.h>

#import "messages/Forwarding.h"

static void raiseMutation(id collection) {
  [NSException raise:NSGenericException
              format:@"*** Collection <%s: %p> was mutated while being enumerated.", object_getClassName(collection),
                     collection];
}

static void installHooks(void) {
  ub_set_forward_handler(ub_forward_message);
  objc_setEnumerationMutationHandler(raiseMutation);
}

// In a static program too, this must precede the constructor that runs +load, whose priority is the lowest that the
// attribute allows.
__attribute__((used, section(".init_array.00100"))) static void (*installer)(void) = installHooks;

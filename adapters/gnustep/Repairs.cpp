// Methods of Base and AppKit that mishandle blocks, owning ivars or Apple's type strings.
//
// They are wrapped, not interposed: a library that is linked with -Bsymbolic-functions calls its own _Block_copy, which
// does nothing to our blocks. Those that keep a block with -retain need no wrapper; see BlockClasses.cpp.
#include "Dispatch.h"
#include "Ivars.h"
#include "Libraries.h"
#include "Methods.h"
#include "Spelling.h"
#include "Start.h"
#include "types/TypeString.h"

#include <Block.h>

#include <cctype>
#include <utility>

using namespace ub;

namespace {

void keepBlock(Original<void, id> original, id receiver, id block) {
  original(receiver, keepCopy(receiver, original.selector, block));
}

// It releases what it takes for its own copy.
void giveCopy(Original<void, id> original, id receiver, id block) { original(receiver, ub_retain_block(block)); }

// A timer never releases its block. It should when it is invalidated, which the block itself may do.
id *blockOf(id timer) {
  static const int offset = findIvar(objc_lookUpClass("NSTimer"), "_block")->offset;
  return pointerAt(timer, offset);
}

void fireTimer(Original<void> fire, id timer) {
  UB_RELEASE_AT_EXIT id running = ub_retain(*blockOf(timer));
  fire(timer);
}

void invalidateTimer(Original<void> invalidate, id timer) {
  UB_RELEASE_AT_EXIT id block = std::exchange(*blockOf(timer), nullptr);
  invalidate(timer);
}

// It ignores what -retain returns, so a block on the stack has to be replaced first.
void retainArguments(Original<void, BOOL> original, id invocation, BOOL includesTarget) {
  id signature = ask<BOOL>(invocation, "argumentsRetained") ? nullptr : ask(invocation, "methodSignature");
  for (size_t index = 2; index < ask<size_t>(signature, "numberOfArguments"); ++index) {
    id argument = nullptr;
    if (*ask<const char *>(signature, "getArgumentTypeAtIndex:", index) == _C_ID)
      ask<void>(invocation, "getArgument:atIndex:", &argument, index);
    if (argument && classOf(argument) == reinterpret_cast<Class>(_NSConcreteStackBlock)) {
      argument = ub_autorelease(ub_retain_block(argument));
      ask<void>(invocation, "setArgument:atIndex:", &argument, index);
    }
  }
  original(invocation, includesTarget);
}

id respell(Original<id, const char *> original, id receiver, const char *types) {
  return original(receiver, types ? spellForInvocation(types).c_str() : nullptr);
}

id respellSecond(Original<id, const void *, const char *> original, id receiver, const void *bytes, const char *type) {
  return original(receiver, bytes, type ? spellForGcc(type).c_str() : nullptr);
}

std::string textOf(id string) {
  const char *text = ask<const char *>(string, "UTF8String");
  return text ? text : "";
}

std::string capitalized(std::string name) {
  if (!name.empty())
    name[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(name[0])));
  return name;
}

bool responds(id object, const std::string &name) {
  return ask<BOOL>(object, "respondsToSelector:", sel_registerName(name.c_str()));
}

bool hasIvarThatDoesNotRetain(id object) {
  for (Class cls = classOf(object); cls; cls = cls->parent())
    if (ub_class *table = cls->loweredTable())
      for (const ub_ivar *ivar = table->ivars; ivar && ivar->name; ++ivar)
        if (ivar->ownership == UB_IVAR_WEAK || ivar->ownership == UB_IVAR_UNRETAINED)
          return true;
  return false;
}

// The ivar that key-value coding would store in, if the key has no setter.
Ivar ivarForKey(id object, const std::string &key) {
  std::string upper = capitalized(key);
  if (responds(object, "set" + upper + ":") || responds(object, "_set" + upper + ":") ||
      !ask<BOOL>(ask(object, "class"), "accessInstanceVariablesDirectly"))
    return nullptr;
  for (const std::string &name : {"_" + key, "_is" + upper, key, "is" + upper})
    if (Ivar ivar = findIvar(classOf(object), name))
      return ivar;
  return nullptr;
}

// Base retains whatever it stores in an ivar.
void setValueForKey(Original<void, id, id> original, id object, id value, id key) {
  Ivar ivar = hasIvarThatDoesNotRetain(object) ? ivarForKey(object, textOf(key)) : nullptr;
  unsigned ownership = ivar ? ownershipOf(object, ivar) : unsigned{UB_IVAR_UNMANAGED};
  if (ownership == UB_IVAR_WEAK || ownership == UB_IVAR_UNRETAINED)
    object_setIvar(object, ivar, value);
  else
    original(object, value, key);
}

// AppKit assigns to the ivar of an outlet that has no setter.
void connectOutlet(Original<void> original, id connection) {
  id source = ask(connection, "source");
  std::string name = textOf(ask(connection, "label"));
  Ivar ivar = source ? findIvar(classOf(source), name) : nullptr;
  if (ivar && ownershipOf(source, ivar) != UB_IVAR_UNMANAGED && !responds(source, "set" + capitalized(name) + ":"))
    object_setIvar(source, ivar, ask(connection, "destination"));
  else
    original(connection);
}

struct Repair {
  const char *className;
  void (*apply)(Class);
};

constinit Repair repairs[] = {
    {"NSObject", [](Class cls) { wrapMethod(cls, "setValue:forKey:", setValueForKey); }},
    {"NSBlockOperation", [](Class cls) { wrapMethod(cls, "addExecutionBlock:", giveCopy); }},
    {"NSInvocation", [](Class cls) { wrapMethod(cls, "retainArgumentsIncludingTarget:", retainArguments); }},
    {"NSProgress",
     [](Class cls) {
       for (const char *name : {"setCancellationHandler:", "setPausingHandler:", "setResumingHandler:"})
         wrapMethod(cls, name, keepBlock);
     }},
    {"NSTimer",
     [](Class cls) {
       wrapMethod(cls, "fire", fireTimer);
       wrapMethod(cls, "invalidate", invalidateTimer);
     }},
    {"NSMethodSignature", [](Class cls) { wrapMethod(cls->isa, "signatureWithObjCTypes:", respell); }},
    {"NSValue",
     [](Class cls) {
       for (const char *name : {"valueWithBytes:objCType:", "value:withObjCType:"})
         wrapMethod(cls->isa, name, respellSecond);
     }},
    {"GSPlaceholderValue", [](Class cls) { wrapMethod(cls, "initWithBytes:objCType:", respellSecond); }},
    {"NSAnimationContext", [](Class cls) { wrapMethod(cls, "setCompletionHandler:", keepBlock); }},
    {"NSSavePanel", [](Class cls) { wrapMethod(cls, "beginWithCompletionHandler:", keepBlock); }},
    {"NSNibOutletConnector", [](Class cls) { wrapMethod(cls, "establishConnection", connectOutlet); }},
    {"IBOutletConnection", [](Class cls) { wrapMethod(cls, "establishConnection", connectOutlet); }},
};

} // namespace

id ub::keepCopy(id keeper, const void *key, id block) {
  id copy = ub_retain_block(block);
  objc_setAssociatedObject(keeper, key, copy, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
  ub_release(copy);
  return copy;
}

void ub::repairLibraries() {
  for (Repair &repair : repairs)
    if (Class cls = repair.apply ? objc_lookUpClass(repair.className) : nullptr)
      std::exchange(repair.apply, nullptr)(cls);
}

// What follows the type in the caller's string is found there, since the respelled one may have another length.
UB_EXTERN const char *ub_gnustep_NSGetSizeAndAlignment(const char *type, size_t *size, size_t *alignment) {
  std::string spelled = type ? spellForGcc(type) : "";
  if (!type || spelled == type)
    return gnustep::measure(type, size, alignment);
  gnustep::measure(spelled.c_str(), size, alignment);
  std::string_view rest = type;
  types::takeType(rest);
  return rest.data();
}

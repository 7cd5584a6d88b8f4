#include "lower/Accessors.h"

#include "lower/Ivars.h"
#include "lower/Method.h"

using namespace clang;

namespace unbracket {
namespace {

/// How an accessor reaches its ivar. In each pattern, $0 is the ivar and $1 the new value.
struct Access {
  StringRef get;
  StringRef set;
  bool isCounted = false;
};

Access accessOf(const ObjCPropertyDecl *property, const ObjCIvarDecl *ivar) {
  bool isAtomic = property->isAtomic() && !ivar->isBitField();
  switch (property->getSetterKind()) {
  case ObjCPropertyDecl::Copy:
    return isAtomic ? Access{"ub_autorelease(ub_get_atomic(&$0))", "ub_set_atomic_copy(&$0, $1)", true}
                    : Access{"$0", "ub_set_copy(&$0, $1)", true};
  case ObjCPropertyDecl::Retain:
    return isAtomic ? Access{"ub_autorelease(ub_get_atomic(&$0))", "ub_set_atomic(&$0, $1)", true}
                    : Access{"$0", "ub_store_strong(&$0, $1)", true};
  default:
    return isAtomic && !ivar->getType()->isAtomicType() ? Access{"UB_GET_ATOMIC($0)", "UB_SET_ATOMIC($0, $1)"}
                                                        : Access{"$0", "$0 = $1"};
  }
}

Text synthesize(Unit &unit, const ObjCPropertyImplDecl *synthesized) {
  Composer &text = unit.text;
  const ObjCIvarDecl *ivar = synthesized->getPropertyIvarDecl();
  const ObjCPropertyDecl *property = synthesized->getPropertyDecl();
  Access access = accessOf(property, ivar);
  // A C pointer type with the NSObject attribute is counted like an object.
  bool isDisguised = access.isCounted && ivar->getType()->isPointerType();
  Text place = isDisguised ? text.format("*(ub_id *)&$0", ownIvar(unit, ivar)) : ownIvar(unit, ivar);

  SmallVector<Text> functions;
  if (const ObjCMethodDecl *getter = synthesized->getGetterMethodDecl(); getter && getter->isSynthesizedAccessorStub())
    functions.push_back(text.format("$0 { return $1$2; }", methodSignature(unit, getter), isDisguised ? "(void *)" : "",
                                    text.format(access.get, place)));
  if (const ObjCMethodDecl *setter = synthesized->getSetterMethodDecl();
      setter && setter->isSynthesizedAccessorStub()) {
    const ParmVarDecl *parameter = setter->getParamDecl(0);
    if (llvm::is_contained({"self", "_cmd"}, parameter->getName()))
      unit.names.rename(parameter, "value");
    Text value = text.format(isDisguised ? "(ub_id)$0" : "$0", unit.names.of(parameter));
    functions.push_back(
        text.format("$0 { $1; }", methodSignature(unit, setter), text.format(access.set, place, value)));
  }
  return text.tagged(text.lines(functions), "synthesized accessor", property->getSourceRange());
}

} // namespace

Text synthesizeAccessors(Unit &unit, const ObjCImplDecl *implementation) {
  SmallVector<Text> accessors;
  for (const ObjCPropertyImplDecl *synthesized : implementation->property_impls())
    if (synthesized->getPropertyImplementation() == ObjCPropertyImplDecl::Synthesize)
      accessors.push_back(synthesize(unit, synthesized));
  return unit.text.lines(accessors);
}

} // namespace unbracket

#include "lower/objc/Accessors.h"

#include "analysis/Lifetime.h"
#include "emit/Dialect.h"
#include "lower/arc/Aggregates.h"
#include "lower/objc/Ivars.h"
#include "lower/objc/Method.h"
#include "render/Layout.h"

#include "clang/AST/Attr.h"

using namespace clang;

namespace unbracket {
namespace {

class AccessorWriter {
public:
  AccessorWriter(Emitter &out, const ObjCPropertyImplDecl *synthesized)
      : out(out), text(out.text), synthesized(synthesized), property(synthesized->getPropertyDecl()),
        type(synthesized->getPropertyIvarDecl()->getType()), lifetime(lifetimeOf(type)),
        place(ownIvar(out, synthesized->getPropertyIvarDecl())), address(out.dialect.addressOfObject(out, type, place)),
        isAtomic(property->isAtomic() && !synthesized->getPropertyIvarDecl()->isBitField() && !type->isAtomicType() &&
                 !out.context.getTypeSizeInChars(type).isZero()),
        isCounted(property->getSetterKind() == ObjCPropertyDecl::Retain ||
                  property->getSetterKind() == ObjCPropertyDecl::Copy || lifetime == Lifetime::Strong) {}

  Text write() {
    SmallVector<Text> functions;
    if (const ObjCMethodDecl *getter = synthesized->getGetterMethodDecl();
        getter && getter->isSynthesizedAccessorStub())
      functions.push_back(define(getter, text.format("return $0;", get(getter))));
    if (const ObjCMethodDecl *setter = synthesized->getSetterMethodDecl();
        setter && setter->isSynthesizedAccessorStub()) {
      const ParmVarDecl *parameter = setter->getParamDecl(0);
      if (llvm::is_contained({"self", "_cmd"}, parameter->getName()))
        out.names.rename(parameter, "value");
      functions.push_back(define(setter, text.format("$0;", set(text.code(out.names.of(parameter))))));
    }
    return text.tagged(text.lines(functions), "synthesized accessor", property->getSourceRange());
  }

private:
  /// A C pointer type with the NSObject attribute is counted like an object.
  bool isDisguised() const { return type->isPointerType() && (isCounted || lifetime == Lifetime::Weak); }

  Text define(const ObjCMethodDecl *accessor, Text statement) {
    Text prologue = directPrologue(out, accessor);
    return text.format(prologue || !isShortLine(statement, 48) ? "$0 {\n  $1\n  $2\n}" : "$0 { $1$2 }",
                       methodSignature(out, accessor), prologue, statement);
  }

  Text get(const ObjCMethodDecl *getter) {
    bool givesOwnership = out.facts.usesArc && getter->hasAttr<NSReturnsRetainedAttr>();
    if (lifetime == Lifetime::Aggregate)
      return copyOf(out, type, place);
    QualType result = getter->getReturnType();
    if (result->isReferenceType())
      return place;
    Text owned = nullptr;
    if (lifetime != Lifetime::Weak && isCounted && isAtomic)
      owned = text.format("ub_get_atomic($0)", address);
    else if (lifetime == Lifetime::Weak || givesOwnership)
      owned = copyOf(out, type, place);
    else
      return retyped(result, isAtomic ? text.format("UB_GET_ATOMIC($0)", place) : place);
    return out.dialect.fromObject(out, result,
                                  givesOwnership ? owned : text.format("ub_autorelease_returned($0)", owned));
  }

  /// An ivar's class may differ from its property's.
  Text retyped(QualType wanted, Text value) {
    if (!wanted->isObjCObjectPointerType() || !type->isObjCObjectPointerType() ||
        out.context.hasSameUnqualifiedType(type, property->getType()))
      return value;
    return out.dialect.retyped(out, wanted, value);
  }

  Text set(Text value) {
    if (lifetime == Lifetime::Aggregate)
      return assignOwned(out, type, place, value);
    if (isDisguised())
      value = text.format("(ub_id)$0", value);
    if (lifetime == Lifetime::Weak)
      return text.format("ub_store_weak($0, $1)", address, value);
    if (property->getSetterKind() == ObjCPropertyDecl::Copy)
      return text.format(isAtomic ? "ub_set_atomic_copy($0, $1)" : "ub_set_copy($0, $1)", address, value);
    if (isCounted)
      return text.format(isAtomic ? "ub_set_atomic($0, $1)" : "ub_store_strong($0, $1)", address, value);
    return text.format(isAtomic ? "UB_SET_ATOMIC($0, $1)" : "$0 = $1", place, retyped(type, value));
  }

  Emitter &out;
  Composer &text;
  const ObjCPropertyImplDecl *synthesized;
  const ObjCPropertyDecl *property;
  QualType type;
  Lifetime lifetime;
  Text place, address;
  bool isAtomic, isCounted;
};

} // namespace

Text synthesizeAccessors(Emitter &out, const ObjCImplDecl *implementation) {
  SmallVector<Text> accessors;
  for (const ObjCPropertyImplDecl *synthesized : implementation->property_impls())
    if (synthesized->getPropertyImplementation() == ObjCPropertyImplDecl::Synthesize)
      accessors.push_back(AccessorWriter(out, synthesized).write());
  return out.text.lines(accessors);
}

} // namespace unbracket

#include "model/Captures.h"

#include "model/Lifetime.h"

#include "clang/AST/ASTContext.h"

using namespace clang;

namespace unbracket {

static Capture classify(const VarDecl *variable, const Variables &variables) {
  if (variables.isByReference(variable))
    return {variable, Capture::ByReference, false};
  QualType type = variable->getType();
  Lifetime lifetime = lifetimeOf(type);
  if (lifetime == Lifetime::Weak || lifetime == Lifetime::Aggregate)
    return {variable, lifetime == Lifetime::Weak ? Capture::Weak : Capture::Aggregate, true};
  if (lifetime != Lifetime::Strong && !isCountedByHand(type))
    return {variable, Capture::Bytes, false};
  return {variable, type->isBlockPointerType() ? Capture::Block : Capture::Object,
          lifetime == Lifetime::Strong && !variables.useOf(variable).isConstant()};
}

SmallVector<Capture> capturesOf(const BlockDecl *block, const Variables &variables) {
  SmallVector<Capture> captures;
  for (const BlockDecl::Capture &capture : block->captures())
    captures.push_back(classify(capture.getVariable(), variables));
  const ASTContext &context = block->getASTContext();
  auto alignmentOf = [&](const Capture &capture) {
    return context.getTypeAlign(capture.kind == Capture::ByReference ? context.VoidPtrTy : capture.variable->getType());
  };
  llvm::stable_sort(captures,
                    [&](const Capture &left, const Capture &right) { return alignmentOf(left) > alignmentOf(right); });
  return captures;
}

} // namespace unbracket

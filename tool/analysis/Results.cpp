#include "analysis/Results.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/StmtObjC.h"

using namespace clang;

namespace unbracket {

Result Result::of(const Ancestry &ancestry) {
  const FunctionType *function = ancestry.functionType();
  const auto *method = function ? nullptr : cast<ObjCMethodDecl>(ancestry.function());
  Result result;
  result.type = function ? function->getReturnType() : method->getReturnType();
  bool givesOwnership =
      function ? function->getExtInfo().getProducesResult() : method->hasAttr<NSReturnsRetainedAttr>();
  result.isRetained = ancestry.function()->getASTContext().getLangOpts().ObjCAutoRefCount &&
                      result.type->isObjCRetainableType() &&
                      (givesOwnership || !result.type->isObjCARCImplicitlyUnretainedType());
  result.isAutoreleased = result.isRetained && !givesOwnership;
  if (!result.isAutoreleased || (ancestry.region && ancestry.region->isTry()))
    return result;
  for (const Ancestry::Level &level : ancestry.outwards()) {
    if (level.declaration == ancestry.function())
      break;
    if (isa_and_nonnull<ObjCAutoreleasePoolStmt>(level.statement))
      result.pool = level.statement;
  }
  return result;
}

const Expr *unretained(const Expr *value) {
  if (const auto *full = dyn_cast<FullExpr>(value))
    value = full->getSubExpr();
  const auto *cast = dyn_cast<ImplicitCastExpr>(value);
  if (!cast)
    return nullptr;
  return cast->getCastKind() == CK_ARCProduceObject ? cast->getSubExpr() : unretained(cast->getSubExpr());
}

} // namespace unbracket

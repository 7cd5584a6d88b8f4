#include "lower/c/PlainC.h"

#include "lower/c/Arithmetic.h"
#include "lower/c/Atomics.h"
#include "lower/c/Attributes.h"
#include "lower/c/BitFields.h"
#include "lower/c/Constants.h"
#include "lower/c/Initializers.h"
#include "lower/c/Layouts.h"

#include "clang/AST/TypeLoc.h"

using namespace clang;

namespace unbracket {

void indexPlainC(Site &site, const Decl *declaration) {
  indexLinkage(site, declaration);
  indexLayout(site, declaration);
}

static bool isUnqualifiedTypeOf(TypeLoc type) {
  if (auto same = type.getAs<TypeOfExprTypeLoc>())
    return same.getTypePtr()->getKind() == TypeOfKind::Unqualified;
  auto same = type.getAs<TypeOfTypeLoc>();
  return same && same.getTypePtr()->getKind() == TypeOfKind::Unqualified;
}

void indexPlainC(Site &site, TypeLoc type) {
  bool isNull = type.getAs<TypedefTypeLoc>() && type.getType()->isNullPtrType();
  if (!isNull && !isUnqualifiedTypeOf(type))
    return;
  site.replaceSyntax(site.tokens.span(type.getSourceRange()), "type", [meant = type.getType()](Emitter &out) {
    QualType bare = meant->isNullPtrType() ? out.context.VoidPtrTy : meant.getSingleStepDesugaredType(out.context);
    return out.text.format("__typeof__($0)", out.types.declare(bare));
  });
}

static void indexAssembly(Site &site, const GCCAsmStmt *assembly) {
  for (unsigned index = 0; index < assembly->getNumInputs(); ++index)
    if (llvm::is_contained({"i", "n", "I", "J", "K", "M", "N"}, StringRef(assembly->getInputConstraint(index))) &&
        assembly->getInputExpr(index)->getType()->isIntegralOrEnumerationType())
      foldConstant(site, assembly->getInputExpr(index));
}

void indexPlainC(Site &site, const Stmt *node) {
  if (const auto *assembly = dyn_cast<GCCAsmStmt>(node))
    indexAssembly(site, assembly);
  else if (const auto *list = dyn_cast<InitListExpr>(node))
    indexBraces(site, list);
  else if (const auto *question = dyn_cast<UnaryExprOrTypeTraitExpr>(node))
    indexSizeOfAtomic(site, question);
  if (const auto *expression = dyn_cast<Expr>(node)) {
    indexStaticValue(site, expression);
    indexBitField(site, expression);
    indexAtomicOperator(site, expression);
    indexArithmetic(site, expression);
  }
}

} // namespace unbracket

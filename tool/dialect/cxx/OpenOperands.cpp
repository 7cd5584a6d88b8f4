#include "dialect/cxx/OpenOperands.h"

using namespace clang;

namespace unbracket::cxx {

/// Whether C++17 says which operand runs first.
static bool hasOrder(OverloadedOperatorKind operation) {
  return CXXOperatorCallExpr::isAssignmentOp(operation) ||
         llvm::is_contained(
             {OO_LessLess, OO_GreaterGreater, OO_Subscript, OO_Comma, OO_AmpAmp, OO_PipePipe, OO_ArrowStar}, operation);
}

static bool isCall(const Expr *operand) {
  return isa<CallExpr, ObjCMessageExpr, PseudoObjectExpr>(operand->IgnoreParenImpCasts());
}

SmallVector<const Expr *> operandsOf(const Expr *node) {
  if (const auto *binary = dyn_cast<BinaryOperator>(node)) {
    // gcc makes two calls in the order written, but may read a variable after either.
    if (hasOrder(BinaryOperator::getOverloadedOperator(binary->getOpcode())) ||
        (!node->isTypeDependent() && isCall(binary->getLHS()) && isCall(binary->getRHS())))
      return {};
    return {binary->getLHS(), binary->getRHS()};
  }
  if (const auto *rewritten = dyn_cast<CXXRewrittenBinaryOperator>(node))
    return {rewritten->getLHS(), rewritten->getRHS()};
  if (const auto *operation = dyn_cast<CXXOperatorCallExpr>(node); operation && hasOrder(operation->getOperator()))
    return {};
  if (const auto *call = dyn_cast<CallExpr>(node))
    return SmallVector<const Expr *>(call->arguments());
  if (const auto *construction = dyn_cast<CXXConstructExpr>(node);
      construction && !construction->isListInitialization())
    return SmallVector<const Expr *>(construction->arguments());
  if (const auto *construction = dyn_cast<CXXUnresolvedConstructExpr>(node))
    return SmallVector<const Expr *>(construction->arguments());
  if (!isa<ObjCMessageExpr, ArraySubscriptExpr, ParenListExpr>(node))
    return {};
  return llvm::map_to_vector(node->children(), [](const Stmt *child) { return cast<Expr>(child); });
}

bool staysInPlace(const Expr *operand) {
  const auto *address = dyn_cast<UnaryOperator>(operand);
  return isa<ObjCIndirectCopyRestoreExpr>(operand) ||
         (address && address->getOpcode() == UO_AddrOf && isa<DeclRefExpr>(address->getSubExpr()));
}

bool hasVisibleOrder(const Site &site, const Expr *node) {
  SmallVector<const Expr *> operands = operandsOf(node);
  llvm::erase_if(operands, staysInPlace);
  return site.facts.effects.haveVisibleOrder(operands);
}

const Expr *calleeOf(const CallExpr *call) {
  const Expr *callee = call->getCallee()->IgnoreParens();
  if (const auto *member = dyn_cast<BinaryOperator>(callee); member && member->isPtrMemOp())
    return member->getLHS();
  if (isa<CXXOperatorCallExpr>(call) ||
      isa<DeclRefExpr, UnresolvedLookupExpr, DependentScopeDeclRefExpr>(callee->IgnoreImpCasts()))
    return nullptr;
  if (!isa<MemberExpr, UnresolvedMemberExpr, CXXDependentScopeMemberExpr>(callee))
    return call->getCallee();
  if (callee->children().empty())
    return nullptr;
  const auto *object = cast<Expr>(*callee->child_begin());
  const auto *arrow = dyn_cast<CXXOperatorCallExpr>(object->IgnoreImplicit());
  return arrow && arrow->getOperator() == OO_Arrow ? arrow->getArg(0) : object;
}

SmallVector<const Expr *> operandsOfLateChange(const Site &site, const Expr *node) {
  const auto *binary = dyn_cast<BinaryOperator>(node);
  const auto *unary = dyn_cast<UnaryOperator>(node);
  if (!node->isTypeDependent() ||
      !((binary && binary->isAssignmentOp()) || (unary && unary->isIncrementDecrementOp())) ||
      llvm::none_of(site.facts.instantiations.of(node),
                    [](const Instance &instance) { return isa<PseudoObjectExpr>(instance.written); }))
    return {};
  auto operands = llvm::map_to_vector((binary ? binary->getLHS() : unary->getSubExpr())->IgnoreParens()->children(),
                                      [](const Stmt *child) { return cast<Expr>(child); });
  // C++ too runs the right side of a plain assignment first.
  if (binary && (binary->isCompoundAssignmentOp() || operands.size() > 1))
    operands.insert(binary->isCompoundAssignmentOp() ? operands.end() : operands.begin(), binary->getRHS());
  return SmallVector<const Expr *>(operands);
}

const Expr *writtenDefault(const CXXDefaultArgExpr *argument) {
  const ParmVarDecl *parameter = argument->getParam();
  const FunctionDecl *pattern = cast<FunctionDecl>(parameter->getDeclContext())->getTemplateInstantiationPattern(false);
  if (pattern && parameter->getFunctionScopeIndex() < pattern->getNumParams())
    parameter = pattern->getParamDecl(parameter->getFunctionScopeIndex());
  return parameter->hasUninstantiatedDefaultArg() ? parameter->getUninstantiatedDefaultArg() : parameter->getInit();
}

SmallVector<const Expr *> sharedDefaults(ArrayRef<Instance> instances) {
  SmallVector<const Expr *> shared;
  for (const Instance &instance : instances) {
    auto defaults = llvm::filter_to_vector(operandsOf(instance.written), llvm::IsaPred<CXXDefaultArgExpr>);
    if (&instance != instances.begin() && !llvm::equal(shared, defaults, [](const Expr *left, const Expr *right) {
          return left->getType().getCanonicalType() == right->getType().getCanonicalType() &&
                 writtenDefault(cast<CXXDefaultArgExpr>(left)) == writtenDefault(cast<CXXDefaultArgExpr>(right));
        }))
      return {};
    shared = std::move(defaults);
  }
  return shared;
}

/// Whether the text of a default argument means the same at the call.
static bool namesOnlyGlobals(const Site &site, const Stmt *node) {
  const auto *reference = dyn_cast<DeclRefExpr>(node);
  if (reference && !reference->hasQualifier() &&
      (!reference->getDecl()->getDeclContext()->getRedeclContext()->isTranslationUnit() ||
       (reference->getDecl()->getIdentifier() && site.names.isShadowed(reference->getDecl()->getName()))))
    return false;
  return llvm::all_of(node->children(), [&](const Stmt *child) { return !child || namesOnlyGlobals(site, child); });
}

void keepNeededDefaults(const Site &site, SmallVectorImpl<const Expr *> &operands) {
  auto *first = llvm::find_if(operands, llvm::IsaPred<CXXDefaultArgExpr>);
  ArrayRef<const Expr *> defaults(first, operands.end());
  if (!site.facts.effects.haveVisibleOrder(defaults) || !llvm::all_of(defaults, [&](const Expr *operand) {
        const Expr *value = writtenDefault(cast<CXXDefaultArgExpr>(operand));
        return value && !value->isInstantiationDependent() && site.edits.isNumbered(value) &&
               !isa<InitListExpr>(value->IgnoreImplicit()) && namesOnlyGlobals(site, value);
      }))
    operands.erase(first, operands.end());
}

} // namespace unbracket::cxx

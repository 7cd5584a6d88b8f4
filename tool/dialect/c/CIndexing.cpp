// Which nodes need an edit in C alone.
#include "dialect/c/CDialect.h"

#include "dialect/c/CompoundLiteral.h"
#include "dialect/c/Conversions.h"
#include "dialect/c/Locals.h"
#include "dialect/c/StepWriter.h"
#include "lower/arc/Ownership.h"
#include "lower/blocks/Block.h"
#include "lower/c/Builtins.h"
#include "lower/c/Constants.h"
#include "lower/c/Declarations.h"
#include "lower/c/FixedEnum.h"
#include "lower/c/PlainC.h"
#include "lower/exceptions/Try.h"
#include "lower/objc/Expression.h"

#include "clang/AST/Attr.h"

using namespace clang;

namespace unbracket {

/// A @try may need the variable's address.
static void dropRegister(Site &site, const VarDecl *variable) {
  Span specifiers = site.tokens.span({variable->getBeginLoc(), variable->getLocation()});
  for (unsigned token = specifiers.begin; token < specifiers.end; ++token)
    if (site.tokens[token].is(tok::kw_register) && !variable->hasAttr<AsmLabelAttr>())
      site.replaceTokens(Span::at(token), "annotation", "");
}

void CDialect::indexDeclaration(Site &site, const Decl *declaration) {
  indexPlainC(site, declaration);
  const auto *record = dyn_cast<RecordDecl>(declaration);
  if (const auto *variable = dyn_cast<VarDecl>(declaration)) {
    if (variable->getStorageClass() == SC_Register && site.facts.regions.isCaptured(variable))
      dropRegister(site, variable);
    if (const auto *parameter = dyn_cast<ParmVarDecl>(variable))
      indexParameter(site, parameter);
  } else if (const auto *enumeration = dyn_cast<EnumDecl>(declaration)) {
    indexFixedEnum(site, enumeration);
  } else if (record && record->isThisDeclarationADefinition()) {
    indexFields(site, record);
  }
}

void CDialect::indexType(Site &site, TypeLoc type) {
  indexPlainC(site, type);
  if (isa_and_nonnull<Expr>(site.ancestry.parent()))
    indexTypeName(site, type);
  if (auto enumeration = type.getAs<EnumTypeLoc>())
    indexEnumType(site, enumeration);
  if (auto same = type.getAs<TypeOfExprTypeLoc>())
    indexTypeOf(site, same, /*evenInSystemMacros=*/false);
  auto alias = type.getAs<TypedefTypeLoc>();
  if (alias && alias.getType()->isVariablyModifiedType() &&
      !site.facts.regions.isDeclaredIn(alias.getDecl(), site.ancestry.region))
    site.refuse(alias.getNameLoc(), "a variable-length array type that is defined outside this @try; define it inside");
}

bool CDialect::indexStatement(Site &site, const Stmt *statement) {
  indexSteps(site, statement);
  indexPlainC(site, statement);
  const auto *attempt = dyn_cast<ObjCAtTryStmt>(statement);
  if (attempt)
    indexTry(site, attempt);
  return attempt != nullptr;
}

static void indexReference(Site &site, const DeclRefExpr *reference) {
  const Ancestry &ancestry = site.ancestry;
  if (const auto *enumerator = dyn_cast<EnumConstantDecl>(reference->getDecl()))
    indexEnumeratorReference(site, reference, enumerator);
  const auto *variable = dyn_cast<VarDecl>(reference->getDecl());
  if (!variable || !variable->hasLocalStorage())
    return;
  Reach reach = ancestry.isHoisted ? Reach::Absent : site.facts.regions.reach(variable, ancestry.region);
  bool isCopy = ancestry.isInStaticInitializer() && !site.facts.regions.isDeclaredIn(variable, ancestry.region);
  if ((reach == Reach::Absent || isCopy) && !ancestry.isUnevaluated && variable->hasInit())
    indexConstantVariable(site, reference, variable);
  else if (reach != Reach::ByName || site.facts.variables.isByReference(variable))
    indexAs(site, reference, "captured variable");
}

bool CDialect::indexExpression(Site &site, const Expr *expression) {
  const Ancestry &ancestry = site.ancestry;
  indexSteps(site, expression);
  indexPlainC(site, expression);
  if (const auto *block = dyn_cast<BlockExpr>(expression); block && !ancestry.isUnevaluated) {
    indexBlock(site, block);
    return true;
  }
  if (const auto *name = dyn_cast<PredefinedExpr>(expression)) {
    if (!isa_and_nonnull<FunctionDecl>(ancestry.function()) || ancestry.region || ancestry.isHoisted ||
        name->getIdentKind() == PredefinedIdentKind::PrettyFunction)
      indexAs(site, name, "function name");
  } else if (const auto *cast = dyn_cast<ImplicitCastExpr>(expression)) {
    if (needsExplicitCast(cast) && !cast->isPartOfExplicitCast())
      indexAs(site, cast, "conversion");
  } else if (const auto *reference = dyn_cast<DeclRefExpr>(expression)) {
    indexReference(site, reference);
  } else if (const auto *literal = dyn_cast<CompoundLiteralExpr>(expression)) {
    indexCompoundLiteral(site, literal);
  } else if (const auto *assignment = dyn_cast<BinaryOperator>(expression)) {
    if (assignment->isAssignmentOp() && lifetimeOf(assignment->getLHS()->getType()) != Lifetime::Trivial)
      indexAssignment(site, assignment);
  } else if (isa<ObjCPropertyRefExpr, ObjCSubscriptRefExpr>(expression)) {
    // Clang makes sends of all dot syntax but that in the arms that a selection does not choose.
    site.replace(expression, "generic selection", [](Emitter &out) { return out.text.code("0"); });
  } else if (const auto *list = dyn_cast<InitListExpr>(expression)) {

    if (list->getType().isDestructedType())
      indexInitializer(site, list);
  } else {
    if (const auto *call = dyn_cast<CallExpr>(expression); call && ancestry.region && ancestry.region->isTry())
      indexCallInTry(site, call);
    indexBuiltin(site, expression, /*resolvesSelections=*/false);
    indexBuiltinOfC(site, expression);
  }
  return false;
}

// As gcc 12 knows the keywords and numbers of C23.
std::string CDialect::respell(const Site &site, unsigned index) const {
  static const llvm::StringMap<StringRef> Keywords = {{"bool", "_Bool"},
                                                      {"true", "((_Bool)1)"},
                                                      {"false", "((_Bool)0)"},
                                                      {"nullptr", "((void *)0)"},
                                                      {"alignas", "_Alignas"},
                                                      {"alignof", "_Alignof"},
                                                      {"static_assert", "_Static_assert"},
                                                      {"constexpr", "const"},
                                                      {"thread_local", "_Thread_local"}};
  const Token &token = site.tokens[index];
  if (!site.context.getLangOpts().C23 || token.is(tok::identifier))
    return "";
  if (token.is(tok::kw_auto) && site.tokens[index + 2].is(tok::equal))
    return "__auto_type";
  if (token.isNot(tok::numeric_constant))
    return Keywords.lookup(site.tokens.word(index)).str();
  std::string digits = site.tokens.spelling(token).str();
  return std::erase(digits, '\'') > 0 ? digits : "";
}

bool CDialect::rewrites(const Site &site, const Decl *declaration, Span head) const {
  const auto *variable = dyn_cast<VarDecl>(declaration);
  return needsRewritingInC(site, declaration, head) || (variable && needsLowering(site.facts, variable));
}

static bool readsVariable(const Stmt *node) {
  const auto *reference = dyn_cast<DeclRefExpr>(node);
  if (reference || isa<UnaryExprOrTypeTraitExpr>(node))
    return reference && isa<VarDecl>(reference->getDecl());
  return llvm::any_of(node->children(), [](const Stmt *child) { return child && readsVariable(child); });
}

bool CDialect::isConstant(const Site &site, const Expr *expression) const {
  return expression->isIntegerConstantExpr(site.context) && !readsVariable(expression);
}

} // namespace unbracket

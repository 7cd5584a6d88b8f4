// Which nodes need an edit in C++ alone.
#include "dialect/cxx/CxxDialect.h"

#include "dialect/cxx/Adaptors.h"
#include "dialect/cxx/Closures.h"
#include "dialect/cxx/Constructors.h"
#include "dialect/cxx/Erasure.h"
#include "dialect/cxx/Exceptions.h"
#include "dialect/cxx/Extensions.h"
#include "dialect/cxx/Functions.h"
#include "dialect/cxx/LateLiterals.h"
#include "dialect/cxx/LateMembers.h"
#include "dialect/cxx/LateSends.h"
#include "dialect/cxx/Probes.h"
#include "dialect/cxx/SharedSignatures.h"

#include "dialect/cxx/Values.h"
#include "lower/c/Attributes.h"
#include "lower/c/Builtins.h"
#include "lower/c/Declarations.h"
#include "lower/c/Initializers.h"
#include "lower/objc/Expression.h"

using namespace clang;

namespace unbracket::cxx {

void CxxDialect::mend(Decl *declaration) const { mendLambdaConversions(declaration); }

void CxxDialect::indexDeclaration(Site &site, const Decl *declaration) {
  indexLinkage(site, declaration);
  checkSpecializations(site, declaration);
  if (const auto *declarator = dyn_cast<DeclaratorDecl>(declaration))
    ownerTypes.indexDeclarator(site, declarator);
  else if (const auto *alias = dyn_cast<TypedefNameDecl>(declaration))
    ownerTypes.indexAlias(site, alias);
  if (const auto *constructor = dyn_cast<CXXConstructorDecl>(declaration)) {
    indexConstructorName(site, constructor);
    indexConstructor(site, constructor);
  }
  const auto *function = dyn_cast<FunctionDecl>(declaration);
  const auto *record = dyn_cast<RecordDecl>(declaration);
  if (function)
    cxx::nameOverload(site, function);
  if (function && function->doesThisDeclarationHaveABody()) {

    checkSharedSignature(site, function, function->getLocation());
  } else if (isa<ObjCMethodDecl>(declaration)) {
    checkSharedSignature(site, declaration, declaration->getLocation());
  } else if (const auto *variable = dyn_cast<VarDecl>(declaration)) {
    indexConstant(site, variable);
    indexVariable(site, variable);
  } else if (const auto *alias = dyn_cast<TypedefDecl>(declaration)) {
    indexEnumTypedef(site, alias);
  } else if (record && record->isThisDeclarationADefinition()) {
    indexRecord(site, record);
  }
}

void CxxDialect::indexType(Site &site, TypeLoc type) {
  ownerTypes.indexType(site, type);
  // C++17 allows no lambda there, as a block in Block_copy would be.
  if (auto same = type.getAs<TypeOfExprTypeLoc>())
    indexTypeOf(site, same, /*evenInSystemMacros=*/true);
}

void CxxDialect::indexTemplateArgument(Site &site, const TemplateArgumentLoc &argument) {
  ownerTypes.indexTemplateArgument(site, argument);
}

bool CxxDialect::indexStatement(Site &site, const Stmt *statement) {
  if (const auto *attempt = dyn_cast<ObjCAtTryStmt>(statement))
    site.replace(site.tokens.span(attempt), attempt, "@try",
                 [attempt](Emitter &out) { return lowerTry(out, attempt); });
  else if (const auto *handler = dyn_cast<CXXCatchStmt>(statement))
    indexHandler(site, handler);
  return isa<ObjCAtTryStmt, CXXCatchStmt>(statement);
}

bool CxxDialect::indexExpression(Site &site, const Expr *expression) {
  ordering.index(site, expression);
  // The arguments of a constructor that is not known yet, and the end of their temporaries.
  if (isa<ParenListExpr>(expression) || expression->getType().isNull())
    return true;
  indexAdaptors(site, expression);
  if (indexProbe(site, expression) || indexLateSend(site, expression) || indexLateMember(site, expression) ||
      indexLateLiteral(site, expression))
    return true;
  ownerTypes.indexTrait(site, expression);
  indexValue(site, expression);
  indexLambda(site, expression);
  indexFunctionName(site, expression);
  if (const auto *literal = dyn_cast<CompoundLiteralExpr>(expression))
    indexArrayLiteral(site, literal);
  else if (const auto *made = dyn_cast<CXXFunctionalCastExpr>(expression))
    indexAwaitedAggregate(site, made);
  else if (const auto *question = dyn_cast<CXXTypeidExpr>(expression))
    indexTypeid(site, question);
  indexBuiltin(site, expression, /*resolvesSelections=*/true);
  if (const auto *block = dyn_cast<BlockExpr>(expression); block && !site.ancestry.isUnevaluated) {
    indexBlock(site, block);
    return true;
  }
  if (const auto *list = dyn_cast<InitListExpr>(expression))
    indexEmbedding(site, list);
  if (const auto *allocation = dyn_cast<CXXNewExpr>(expression))
    ownerTypes.indexAllocation(site, allocation);
  if (const auto *name = dyn_cast<PredefinedExpr>(expression);
      name && name->getFunctionName() && !isa_and_nonnull<FunctionDecl>(site.ancestry.function()))
    indexAs(site, name, "function name");
  return false;
}

// As g++ knows the keywords of C that clang takes in C++.
std::string CxxDialect::respell(const Site &site, unsigned token) const {
  static const llvm::StringMap<StringRef> Keywords = {{"_Static_assert", "static_assert"},
                                                      {"_Alignof", "__alignof__"},
                                                      {"_Alignas", "alignas"},
                                                      {"__auto_type", "auto"},
                                                      {"_Thread_local", "__thread"},
                                                      {"_Noreturn", "__attribute__((noreturn))"},
                                                      {"__builtin_complex", "ub::complex"}};
  return Keywords.lookup(site.tokens.word(token)).str();
}

bool CxxDialect::rewrites(const Site &site, const Decl *declaration, Span) const {
  const auto *variable = dyn_cast<VarDecl>(declaration);
  return variable && site.facts.variables.isByReference(variable);
}

bool CxxDialect::isConstant(const Site &site, const Expr *expression) const {
  return expression->isInstantiationDependent() || expression->isCXX11ConstantExpr(site.context);
}

} // namespace unbracket::cxx

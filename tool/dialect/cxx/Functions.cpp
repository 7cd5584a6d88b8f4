#include "dialect/cxx/Functions.h"

#include "analysis/StandardLibrary.h"
#include "lower/c/Declarations.h"

#include "clang/AST/ExprCXX.h"
#include "llvm/Support/xxhash.h"

using namespace clang;

namespace unbracket::cxx {

static bool mayBeErased(QualType type) {
  while (type->isPointerType() || type->isReferenceType())
    type = type->getPointeeType();
  if (const auto *instance = dyn_cast_or_null<ClassTemplateSpecializationDecl>(type->getAsCXXRecordDecl()))
    return anyTypeArgument(instance->getTemplateArgs().asArray(), mayBeErased);
  return losesIdentityInC(type) && !type->isEnumeralType();
}

static std::string loweredParameters(const Site &site, const FunctionDecl *function) {
  std::string all = function->isVariadic() ? "..." : "";
  for (const ParmVarDecl *parameter : function->parameters()) {
    QualType type = parameter->getType().getCanonicalType();
    all += "," + (mayBeErased(type) ? site.types.declareValue(type) : type.getUnqualifiedType().getAsString());
  }
  if (const auto *method = dyn_cast<CXXMethodDecl>(function))
    all += method->getMethodQualifiers().getAsString() + std::to_string(method->getRefQualifier());
  return all;
}

static bool clashes(const Site &site, const FunctionDecl *function) {
  if (function->isImplicit() || function->isTemplated() || function->isFunctionTemplateSpecialization() ||
      function->isTemplateInstantiation() || llvm::none_of(function->parameters(), [](const ParmVarDecl *parameter) {
        return mayBeErased(parameter->getType());
      }))
    return false;
  return llvm::any_of(function->getDeclContext()->getRedeclContext()->lookup(function->getDeclName()),
                      [&](const NamedDecl *named) {
                        const auto *other = dyn_cast<FunctionDecl>(named);
                        return other &&
                               site.source.manager.isBeforeInTranslationUnit(other->getFirstDecl()->getLocation(),
                                                                             function->getFirstDecl()->getLocation()) &&
                               loweredParameters(site, other) == loweredParameters(site, function);
                      });
}

void nameOverload(Site &site, const FunctionDecl *function) {
  if (site.names.isRenamed(function) || !clashes(site, function))
    return;
  const auto *method = dyn_cast<CXXMethodDecl>(function);
  if (!function->getIdentifier() || (method && method->isVirtual()))
    return site.refuse(
        function->getLocation(),
        "a constructor, operator or virtual function that differs from another only in protocols or type arguments");
  // Other files must come to the same name.
  const auto digest = static_cast<uint32_t>(llvm::xxh3_64bits(function->getType().getCanonicalType().getAsString()));
  site.names.rename(function, site.symbols.intern((function->getName() + "_" + llvm::utohexstr(digest, true)).str()));
}

static const FunctionDecl *functionNamedBy(const Expr *expression) {
  if (const auto *reference = dyn_cast<DeclRefExpr>(expression))
    return dyn_cast<FunctionDecl>(reference->getDecl());
  const auto *member = dyn_cast<MemberExpr>(expression);
  return member ? dyn_cast<FunctionDecl>(member->getMemberDecl()) : nullptr;
}

/// In a template, the instances must agree on the name.
static void indexUnresolved(Site &site, const OverloadExpr *lookup) {
  SmallVector<StringRef> names;
  bool isRenamed = false;
  for (const Instance &instance : site.facts.instantiations.of(lookup))
    if (const FunctionDecl *function = functionNamedBy(instance.written); function && function->getIdentifier()) {
      nameOverload(site, function);
      names.push_back(site.names.of(function));
      isRenamed |= site.names.isRenamed(function);
    }
  if (isRenamed && llvm::all_equal(names))
    site.replaceTokens(site.tokens.span(lookup->getNameLoc()), "renamed", names.front().str());
  else if (isRenamed)
    site.refuse(lookup->getNameLoc(), "a call in a template that chooses an overload by protocols or type arguments");
}

static bool isCallee(const Ancestry &ancestry) {
  size_t level = 1;
  while (isa_and_nonnull<ImplicitCastExpr, ParenExpr>(ancestry.at(level).statement))
    ++level;
  const auto *call = dyn_cast_or_null<CallExpr>(ancestry.at(level).statement);
  return call && call->getCallee() == ancestry.at(level - 1).statement;
}

static bool hasOwnersInSignature(const Expr *expression) {
  const auto *reference = dyn_cast<DeclRefExpr>(expression);
  const FunctionDecl *function = reference ? functionNamedBy(reference) : nullptr;
  const auto *method = dyn_cast_or_null<CXXMethodDecl>(function);
  if (!function || (method && !method->isStatic()) || function->isTemplated() ||
      (function->getPrimaryTemplate() && !reference->hasExplicitTemplateArgs()))
    return false;
  const bool deducesOwner =
      function->isTemplateInstantiation() && function->getDeclaredReturnType()->getContainedAutoType() &&
      function->getReturnType()->isObjCRetainableType() && function->getASTContext().getLangOpts().ObjCAutoRefCount;
  return deducesOwner || returnsOwner(function) || llvm::any_of(function->parameters(), isPassedAsOwner);
}

static void indexAddress(Site &site, const Expr *name) {
  const auto needsThunk = [](const Instance &instance) { return hasOwnersInSignature(instance.written); };
  if (!isCallee(site.ancestry) &&
      (hasOwnersInSignature(name) || llvm::any_of(site.facts.instantiations.of(name), needsThunk)))
    site.replace(name, "conversion",
                 [name](Emitter &out) { return out.text.format("ub::plain_function<$0>::call", out.inside(name)); });
}

void indexFunctionName(Site &site, const Expr *expression) {
  if (isa<DeclRefExpr, UnresolvedLookupExpr, DependentScopeDeclRefExpr>(expression))
    indexAddress(site, expression);
  if (const auto *lookup = dyn_cast<OverloadExpr>(expression))
    return indexUnresolved(site, lookup);
  const FunctionDecl *function = functionNamedBy(expression);
  if (!function)
    return;
  nameOverload(site, function);
  const auto *reference = dyn_cast<DeclRefExpr>(expression);
  if (!reference) {
    if (site.names.isRenamed(function))
      site.replaceTokens(site.tokens.span(cast<MemberExpr>(expression)->getMemberLoc()), "renamed",
                         site.names.of(function).str());
    return;
  }
  const unsigned declared = site.tokens.find(function->getFirstDecl()->getLocation());
  // In an @implementation, a body may call a function that is defined further down.
  if (declared != NoIndex && declared > site.tokens.find(reference->getLocation()) &&
      function->getDeclContext()->isFileContext() && function->isTopLevelDeclInObjCContainer())
    site.replace(reference, "function", [reference, function](Emitter &out) {
      out.helper(function, "prototype", function->getNameAsString() + "_prototype",
                 [&](StringRef) { return out.text.format("$0;", declarationHead(out, function)); });
      return out.inside(reference);
    });
}

} // namespace unbracket::cxx

#include "analysis/StandardLibrary.h"

#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace unbracket {

bool anyTypeArgument(ArrayRef<TemplateArgument> arguments, llvm::function_ref<bool(QualType)> test) {
  return llvm::any_of(arguments, [&](const TemplateArgument &argument) {
    return argument.getKind() == TemplateArgument::Pack
               ? anyTypeArgument(argument.pack_elements(), test)
               : argument.getKind() == TemplateArgument::Type && test(argument.getAsType());
  });
}

bool isStandard(const Decl *declaration) {
  for (const DeclContext *scope = declaration->getDeclContext(); scope; scope = scope->getParent())
    if (const auto *space = dyn_cast<NamespaceDecl>(scope);
        space && (space->isStdNamespace() || space->getName() == "__gnu_cxx"))
      return true;
  return false;
}

/// Whether the library might run the user's code through a value of the type.
static bool hasUsersCode(QualType type) {
  type = type.getNonReferenceType();
  const CXXRecordDecl *record = type->getAsCXXRecordDecl();
  if (!record)
    return type->isFunctionType() || type->isFunctionPointerType() || type->isBlockPointerType() ||
           type->isMemberFunctionPointerType();
  const auto *instance = dyn_cast<ClassTemplateSpecializationDecl>(record);
  return !isStandard(record) || (instance && anyTypeArgument(instance->getTemplateArgs().asArray(), hasUsersCode));
}

static bool isWritable(QualType parameter) {
  return (parameter->isLValueReferenceType() || parameter->isPointerType()) &&
         !parameter->getPointeeType().isConstQualified();
}

/// As `begin` and `operator[]` of a vector have.
static bool hasConstTwin(const CXXMethodDecl *method) {
  return llvm::any_of(method->getParent()->lookup(method->getDeclName()), [](const NamedDecl *other) {
    return isa<CXXMethodDecl>(other) && cast<CXXMethodDecl>(other)->isConst();
  });
}

bool onlyReads(const FunctionDecl *callee) {
  if (!isStandard(callee))
    return false;
  if (callee->getIdentifier() &&
      llvm::is_contained({"move", "forward", "get", "addressof", "as_const", "begin", "end", "size"},
                         callee->getName()) &&
      callee->getNumParams() == 1 && !isa<CXXMethodDecl>(callee))
    return true;
  const TemplateArgumentList *arguments = callee->getTemplateSpecializationArgs();
  if ((arguments && anyTypeArgument(arguments->asArray(), hasUsersCode)) ||
      llvm::any_of(callee->parameters(), [](const ParmVarDecl *parameter) { return isWritable(parameter->getType()); }))
    return false;
  const auto *method = dyn_cast<CXXMethodDecl>(callee);
  if (const auto *constructor = dyn_cast<CXXConstructorDecl>(callee))
    return !constructor->isMoveConstructor() &&
           (callee->getNumParams() == 0 ||
            !hasUsersCode(callee->getASTContext().getCanonicalTagType(method->getParent())));
  return method ? hasConstTwin(method) && method->getOverloadedOperator() != OO_Call : callee->getNumParams() > 0;
}

} // namespace unbracket

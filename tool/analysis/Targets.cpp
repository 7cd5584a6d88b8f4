#include "analysis/Targets.h"

#include "clang/AST/ASTContext.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace unbracket {

static const ObjCMethodDecl *definitionIn(const ObjCInterfaceDecl *interface, Selector selector, bool isInstance) {
  for (const ObjCCategoryDecl *category : interface->known_categories())
    if (const ObjCCategoryImplDecl *implementation = category->getImplementation())
      if (const ObjCMethodDecl *method = implementation->getMethod(selector, isInstance))
        return method;
  const ObjCImplementationDecl *implementation = interface->getImplementation();
  return implementation ? implementation->getMethod(selector, isInstance) : nullptr;
}

static const ObjCMethodDecl *declarationIn(const ObjCInterfaceDecl *interface, Selector selector, bool isInstance) {
  return interface->lookupMethod(selector, isInstance, /*shallowCategoryLookup=*/false, /*followSuper=*/false);
}

static bool haveSameSignature(const ObjCMethodDecl *left, const ObjCMethodDecl *right) {
  auto isSame = [&](QualType first, QualType second) {
    return (first->isObjCObjectPointerType() && second->isObjCObjectPointerType()) ||
           left->getASTContext().hasSameUnqualifiedType(first, second);
  };
  return !right->isVariadic() && !right->isDirectMethod() && isSame(left->getReturnType(), right->getReturnType()) &&
         llvm::equal(left->parameters(), right->parameters(), [&](const ParmVarDecl *first, const ParmVarDecl *second) {
           return isSame(first->getType(), second->getType());
         });
}

std::optional<Target> likelyTarget(const ObjCMessageExpr *send, const ObjCMethodDecl *sender) {
  const ObjCMethodDecl *declared = send->getMethodDecl();
  if (!declared || declared->isVariadic() || declared->isDirectMethod())
    return std::nullopt;
  Target target{send->getReceiverInterface(), nullptr, send->isClassMessage(), nullptr};
  const Expr *instance = send->getInstanceReceiver();
  if (instance && sender && sender->isClassMethod() && instance->IgnoreParenImpCasts()->isObjCSelfExpr())
    target = {sender->getClassInterface(), nullptr, true, nullptr};

  const SourceManager &sources = declared->getASTContext().getSourceManager();
  for (target.owner = target.start; target.owner && target.owner->hasDefinition();
       target.owner = target.owner->getSuperClass()) {
    if ((target.definition = definitionIn(target.owner, send->getSelector(), !target.isClassMethod)))
      return haveSameSignature(declared, target.definition) ? std::optional(target) : std::nullopt;
    const ObjCMethodDecl *declaration = declarationIn(target.owner, send->getSelector(), !target.isClassMethod);
    if (!declaration || (target.owner->getImplementation() && !isa<ObjCCategoryDecl>(declaration->getDeclContext())))
      continue;
    return sources.isInSystemHeader(declaration->getLocation()) ? std::nullopt : std::optional(target);
  }
  return std::nullopt;
}

bool isTargetElsewhere(const ObjCMethodDecl *definition) {
  const ObjCMethodDecl *declaration =
      declarationIn(definition->getClassInterface(), definition->getSelector(), definition->isInstanceMethod());
  const SourceManager &sources = definition->getASTContext().getSourceManager();
  return declaration && !definition->isVariadic() && !sources.isInMainFile(declaration->getLocation()) &&
         !sources.isInSystemHeader(declaration->getLocation());
}

} // namespace unbracket

#include "Inventory.h"

#include "clang/AST/Attr.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/AST/ExprCXX.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace unbracket {
namespace {

class Walk : public DynamicRecursiveASTVisitor {
public:
  bool TraverseTypeLoc(TypeLoc type, bool traversesQualifier) override {
    const llvm::SaveAndRestore inType(isInType, true);
    return DynamicRecursiveASTVisitor::TraverseTypeLoc(type, traversesQualifier);
  }

  bool VisitNamedDecl(NamedDecl *declaration) override {
    if (isa<TagDecl>(declaration))
      entered.insert(declaration);
    if (const auto *method = dyn_cast<ObjCMethodDecl>(declaration); method && method->getSelfDecl()) {
      self = method->getSelfDecl();
      found.declarations.push_back({method->getBeginLoc(), self});
      found.declarations.push_back({method->getBeginLoc(), method->getCmdDecl()});
    } else if (declaration->getIdentifier() || isa<TagDecl>(declaration)) {
      found.declarations.push_back({declaration->getLocation(), declaration});
    }
    if (const auto *cleanup = declaration->getAttr<CleanupAttr>())
      use(declaration->getLocation(), cleanup->getFunctionDecl());
    return true;
  }

  bool VisitExpr(Expr *expression) override {
    found.expressions.push_back(expression);
    return true;
  }

  bool VisitDeclRefExpr(DeclRefExpr *reference) override { return use(reference->getLocation(), reference->getDecl()); }
  bool VisitMemberExpr(MemberExpr *member) override { return use(member->getMemberLoc(), member->getMemberDecl()); }
  bool VisitTypedefTypeLoc(TypedefTypeLoc type) override { return use(type.getNameLoc(), type.getDecl()); }
  // Nothing else leads to a tag that is defined inside an expression.
  bool VisitTagTypeLoc(TagTypeLoc type) override {
    if (type.isDefinition() && type.getDecl()->getParentFunctionOrMethod() && entered.insert(type.getDecl()).second) {
      const llvm::SaveAndRestore inType(isInType, false);
      TraverseDecl(type.getDecl());
    }
    return use(type.getNameLoc(), type.getDecl());
  }
  bool VisitObjCInterfaceTypeLoc(ObjCInterfaceTypeLoc type) override {
    return use(type.getNameLoc(), type.getIFaceDecl());
  }
  // In Objective-C++, clang lets a local named `self` catch a bare ivar, so its tree is asked.
  bool VisitObjCIvarRefExpr(ObjCIvarRefExpr *ivar) override {
    const auto *base = dyn_cast<DeclRefExpr>(ivar->getBase()->IgnoreImplicit());
    return !ivar->isFreeIvar() || use(ivar->getLocation(), base ? base->getDecl() : self);
  }
  bool VisitObjCAtCatchStmt(ObjCAtCatchStmt *handler) override { return TraverseDecl(handler->getCatchParamDecl()); }
  bool VisitObjCMessageExpr(ObjCMessageExpr *send) override { return use(send->getSuperLoc(), self); }

  Inventory found;

private:
  bool use(SourceLocation location, const NamedDecl *declaration) {
    if (location.isValid() && declaration && declaration->getIdentifier())
      found.uses.push_back({location, declaration, isInType});
    return true;
  }

  const NamedDecl *self = nullptr;
  bool isInType = false;
  llvm::DenseSet<const Decl *> entered;
};

} // namespace

Inventory takeInventory(ASTContext &context, bool ofMainFileOnly) {
  const SourceManager &manager = context.getSourceManager();
  Walk walk;
  for (Decl *declaration : context.getTranslationUnitDecl()->decls())
    if (!isa<BlockDecl>(declaration) &&
        (!ofMainFileOnly || manager.isWrittenInMainFile(manager.getExpansionLoc(declaration->getLocation()))))
      walk.TraverseDecl(declaration);
  return std::move(walk.found);
}

} // namespace unbracket

#include "analysis/Instantiations.h"

#include "analysis/Lifetime.h"
#include "analysis/Variables.h"

#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace unbracket {
namespace {

class Collector : public EvaluationVisitor {
public:
  explicit Collector(Instantiations &found) : found(found) { ShouldVisitTemplateInstantiations = true; }

  bool VisitObjCMessageExpr(ObjCMessageExpr *send) override {
    if (!send->isImplicit() && !send->getType()->isDependentType())
      found.sends[send->getBeginLoc()].push_back(send);
    return true;
  }

  bool TraversePseudoObjectExpr(PseudoObjectExpr *expression) override {
    const Expr *written = expression->getSyntacticForm()->IgnoreParens();
    if (isa<BinaryOperator, UnaryOperator>(written))
      written = cast<Expr>(*written->child_begin())->IgnoreParens();
    if (const auto *property = dyn_cast<ObjCPropertyRefExpr>(written))
      for (const Expr *semantic : expression->semantics())
        addAccessors(property->getLocation(),
                     isa<OpaqueValueExpr>(semantic) ? cast<OpaqueValueExpr>(semantic)->getSourceExpr() : semantic);
    else
      found.others.insert(written->getEndLoc());
    return EvaluationVisitor::TraversePseudoObjectExpr(expression);
  }

  bool VisitObjCIvarRefExpr(ObjCIvarRefExpr *ivar) override {
    found.others.insert(ivar->getLocation());
    return true;
  }

  bool VisitDeclaratorDecl(DeclaratorDecl *declaration) override {
    if (isOwner(declaration->getType()))
      found.owners.insert(declaration->getLocation());
    return true;
  }

  bool VisitSubstTemplateTypeParmTypeLoc(SubstTemplateTypeParmTypeLoc type) override {
    if (type.getType()->isObjCObjectType())
      found.classParameters.insert(type.getTypePtr()->getReplacedParameter()->getLocation());
    return true;
  }

  bool VisitLambdaExpr(LambdaExpr *lambda) override {
    if (FunctionTemplateDecl *generic = lambda->getDependentCallOperator())
      for (FunctionDecl *instance : generic->specializations())
        TraverseDecl(instance);
    return true;
  }

private:
  void addAccessors(SourceLocation name, const Stmt *node) {
    const auto *send = dyn_cast<ObjCMessageExpr>(node);
    if (send && send->isImplicit())
      found.accessors[name].push_back(send);
    if (!isa<PseudoObjectExpr>(node))
      for (const Stmt *child : node->children())
        if (child)
          addAccessors(name, child);
  }

  Instantiations &found;
};

} // namespace

void Instantiations::collect(Decl *declaration) {
  if (declaration && !isa<ObjCContainerDecl>(declaration))
    Collector(*this).TraverseDecl(declaration);
}

} // namespace unbracket

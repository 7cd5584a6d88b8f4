#include "driver/Factories.h"

#include "clang/AST/ASTConsumer.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclObjC.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Frontend/MultiplexConsumer.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace unbracket {
namespace {

class FactoryMarker : public ASTConsumer {
public:
  bool HandleTopLevelDecl(DeclGroupRef group) override {
    for (Decl *declaration : group)
      mark(declaration);
    return true;
  }

private:
  static void mark(Decl *declaration) {
    if (!isa<ObjCInterfaceDecl, ObjCCategoryDecl>(declaration) ||
        !declaration->getASTContext().getSourceManager().isInSystemHeader(declaration->getLocation()))
      return;
    for (ObjCMethodDecl *method : cast<ObjCContainerDecl>(declaration)->class_methods())
      if (const ObjCInterfaceDecl *owner = method->getClassInterface();
          owner && owner->getSuperClass() && method->getReturnType()->isObjCIdType() &&
          isFactoryName(owner->getName(), method->getSelector().getNameForSlot(0)))
        method->setRelatedResultType();
  }
};

class TypedFactoriesAction : public WrapperFrontendAction {
public:
  using WrapperFrontendAction::WrapperFrontendAction;

protected:
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &compiler, StringRef file) override {
    std::vector<std::unique_ptr<ASTConsumer>> consumers;
    consumers.push_back(std::make_unique<FactoryMarker>());
    consumers.push_back(WrapperFrontendAction::CreateASTConsumer(compiler, file));
    return std::make_unique<MultiplexConsumer>(std::move(consumers));
  }
};

} // namespace

bool isFactoryName(StringRef className, StringRef firstPiece) {
  constexpr size_t ShortestWord = 3;
  const StringRef subject = firstPiece.split("With").first;
  for (StringRef noun = className; noun.size() >= ShortestWord; noun = noun.drop_front()) {
    if (!llvm::isUpper(noun.front()))
      continue;
    StringRef rest = subject;
    if (rest.consume_front_insensitive(noun) ? rest.empty() || llvm::isUpper(rest.front()) : rest.ends_with(noun))
      return true;
  }
  return false;
}

std::unique_ptr<FrontendAction> withTypedFactories(std::unique_ptr<FrontendAction> action) {
  return std::make_unique<TypedFactoriesAction>(std::move(action));
}

} // namespace unbracket

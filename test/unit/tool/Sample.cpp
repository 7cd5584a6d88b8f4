#include "Sample.h"

#include "frontend/Invocation.h"

#include "clang/AST/ASTConsumer.h"
#include "clang/Frontend/CompilerInstance.h"

#include <gtest/gtest.h>

using namespace clang;

namespace unbracket {
namespace {

using Inspector = std::function<void(Source &, Decl *)>;

class InspectingConsumer : public ASTConsumer {
public:
  InspectingConsumer(Preprocessor &preprocessor, const Inspector &inspector)
      : preprocessor(preprocessor), inspector(inspector) {
    recordTranscript(preprocessor, transcript);
  }

  void HandleTranslationUnit(ASTContext &context) override {
    if (context.getDiagnostics().hasErrorOccurred())
      return;
    Decl *last = nullptr;
    for (Decl *declaration : context.getTranslationUnitDecl()->decls())
      if (!declaration->isImplicit())
        last = declaration;
    Source source(transcript, preprocessor, context);
    inspector(source, last);
  }

private:
  Preprocessor &preprocessor;
  const Inspector &inspector;
  Transcript transcript;
};

class InspectingAction : public ASTFrontendAction {
public:
  explicit InspectingAction(const Inspector &inspector) : inspector(inspector) {}

protected:
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &compiler, StringRef) override {
    return std::make_unique<InspectingConsumer>(compiler.getPreprocessor(), inspector);
  }

private:
  const Inspector &inspector;
};

} // namespace

std::string Sample::run(FrontendAction &action) const {
  const std::string path = "/in-memory/sample.m";
  auto memory = llvm::makeIntrusiveRefCnt<llvm::vfs::InMemoryFileSystem>();
  memory->addFile(path, 0, llvm::MemoryBuffer::getMemBufferCopy(code));
  auto files = llvm::makeIntrusiveRefCnt<llvm::vfs::OverlayFileSystem>(llvm::vfs::getRealFileSystem());
  files->pushOverlay(memory);

  Invocation invocation{.source = path, .language = language, .flags = flags, .files = files};
  invocation.flags.emplace_back("-w");
  std::string errors;
  llvm::raw_string_ostream stream(errors);
  const bool isClean = runAction(action, invocation, Installation(UNBRACKET_BUILD_FOLDER), stream);
  EXPECT_EQ(isClean, errors.empty()) << errors;
  return errors;
}

void Sample::inspect(const Inspector &inspector) const {
  SCOPED_TRACE(code);
  InspectingAction action(inspector);
  EXPECT_EQ(run(action), "");
}

} // namespace unbracket

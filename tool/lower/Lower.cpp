#include "lower/Lower.h"

#include "lower/File.h"

#include "clang/AST/ASTConsumer.h"
#include "clang/Frontend/CompilerInstance.h"

using namespace clang;

namespace unbracket {
namespace {

class LoweringConsumer : public ASTConsumer {
public:
  LoweringConsumer(Preprocessor &preprocessor, const LoweringOptions &options, LoweredFile &result)
      : preprocessor(preprocessor), options(options), result(result) {
    recordTranscript(preprocessor, transcript);
  }

  void HandleTranslationUnit(ASTContext &context) override {
    if (context.getDiagnostics().hasErrorOccurred())
      return;
    Source source(transcript, preprocessor, context);
    Unit unit(source);
    unit.optimizes = options.optimization == Optimization::Always;
    unit.isForDebugger = options.isForDebugger;
    std::string code = lowerFile(unit, options);
    if (!context.getDiagnostics().hasErrorOccurred())
      result.code = std::move(code);
  }

private:
  Preprocessor &preprocessor;
  const LoweringOptions &options;
  LoweredFile &result;
  Transcript transcript;
};

class LoweringAction : public ASTFrontendAction {
public:
  LoweringAction(LoweringOptions options, LoweredFile &result) : options(std::move(options)), result(result) {}

protected:
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &compiler, StringRef) override {
    const CodeGenOptions &level = compiler.getCodeGenOpts();
    if (options.optimization == Optimization::FromO2)
      options.optimization =
          level.OptimizationLevel >= 2 && level.OptimizeSize == 0 ? Optimization::Always : Optimization::Never;
    return std::make_unique<LoweringConsumer>(compiler.getPreprocessor(), options, result);
  }

private:
  LoweringOptions options;
  LoweredFile &result;
};

} // namespace

std::unique_ptr<FrontendAction> createLoweringAction(LoweringOptions options, LoweredFile &result) {
  return std::make_unique<LoweringAction>(std::move(options), result);
}

} // namespace unbracket

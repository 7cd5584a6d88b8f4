#include "Reparse.h"

#include "driver/Commands.h"
#include "frontend/Invocation.h"

#include "clang/AST/ASTConsumer.h"
#include "clang/Frontend/CompilerInstance.h"
#include "llvm/Support/FileSystem.h"

using namespace clang;

namespace unbracket {
namespace {

class Recorder : public PPCallbacks {
public:
  explicit Recorder(std::vector<Expansion> &expansions) : expansions(expansions) {}

  void MacroExpands(const Token &name, const MacroDefinition &definition, SourceRange, const MacroArgs *) override {
    expansions.push_back({name, definition.getMacroInfo()});
  }

private:
  std::vector<Expansion> &expansions;
};

class Parse : public ASTFrontendAction {
public:
  using Inspector = llvm::function_ref<void(ASTContext &, ArrayRef<Expansion>)>;

  explicit Parse(Inspector inspect) : inspect(inspect) {}

protected:
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &compiler, StringRef) override {
    compiler.getPreprocessor().addPPCallbacks(std::make_unique<Recorder>(expansions));
    return std::make_unique<ASTConsumer>();
  }

  void EndSourceFileAction() override {
    if (!getCompilerInstance().getDiagnostics().hasErrorOccurred())
      inspect(getCompilerInstance().getASTContext(), expansions);
  }

private:
  Inspector inspect;
  std::vector<Expansion> expansions;
};

Words flagsForOutput(ArrayRef<std::string> flags, bool isCxx) {
  Words words{isCxx ? "-std=gnu++17" : "-std=gnu11", "-fno-blocks", "-U__UNBRACKET__", "-fexceptions", "-w"};
  llvm::append_range(words, preprocessorFlags(llvm::cantFail(readRequest(flags))));
  for (const StringRef flag : flags)
    if (flag.starts_with("-m") || flag.starts_with("-Wno-") || flag.ends_with("signed-char") ||
        (isCxx && flag.starts_with("-std=")))
      words.push_back(flag.str());
  return words;
}

} // namespace

bool reparse(const Rendering &rendering, const Listing &listing, ArrayRef<std::string> flags,
             const Installation &installation, llvm::function_ref<void(Comparison &)> compare) {
  const Source &source = rendering.output.source;
  const bool isCxx = source.context.getLangOpts().CPlusPlus;
  // It stands beside the source, where its quoted includes start from.
  SmallString<128> path(source.manager.getFileEntryRefForID(source.manager.getMainFileID())->getName());
  path += ".lowered";
  if (llvm::sys::fs::make_absolute(path))
    return false;
  auto memory = llvm::makeIntrusiveRefCnt<llvm::vfs::InMemoryFileSystem>();
  auto files = llvm::makeIntrusiveRefCnt<llvm::vfs::OverlayFileSystem>(llvm::vfs::getRealFileSystem());
  files->pushOverlay(memory);
  memory->addFile(path, 0, llvm::MemoryBuffer::getMemBuffer(listing.code));

  const auto inspect = [&](ASTContext &output, ArrayRef<Expansion> expansions) {
    Comparison both{source, rendering.output, listing, output, expansions};
    compare(both);
  };
  Parse parse(inspect);
  return runAction(parse, {path.str().str(), isCxx ? "c++" : "c", flagsForOutput(flags, isCxx), files}, installation,
                   llvm::errs());
}

} // namespace unbracket

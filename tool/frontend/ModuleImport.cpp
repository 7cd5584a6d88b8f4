#include "frontend/ModuleImport.h"

using namespace clang;

namespace unbracket {

bool ModuleImports::startsImport(const Token &token) const {
  if (token.isNot(tok::at) || token.getLocation().isMacroID())
    return false;
  std::optional<Token> next =
      Lexer::findNextToken(token.getLocation(), preprocessor.getSourceManager(), preprocessor.getLangOpts());
  return next && next->is(tok::raw_identifier) && next->getRawIdentifier() == "import";
}

static std::string directivesFor(ArrayRef<StringRef> path) {
  if (path.front() != "ObjectiveC")
    return ("#import <" + path.front() + "/" + path.front() + ".h>\n").str();
  if (path.size() > 1)
    return ("#import <objc/" + path[1] + ".h>\n").str();
  return "#import <objc/NSObject.h>\n#import <objc/message.h>\n#import <objc/runtime.h>\n";
}

void ModuleImports::enterHeader(SourceLocation end) {
  SourceManager &sources = preprocessor.getSourceManager();
  FileID directives = sources.createFileID(
      llvm::MemoryBuffer::getMemBufferCopy(directivesFor(ArrayRef(words).drop_front()), "<@import>"), SrcMgr::C_User, 0,
      0, end);
  preprocessor.EnterSourceFile(directives, nullptr, end);
}

bool ModuleImports::absorb(Token &token) {
  if (!isInside && !startsImport(token))
    return false;
  isInside = token.isOneOf(tok::at, tok::identifier, tok::period);
  if (token.is(tok::identifier))
    words.push_back(token.getIdentifierInfo()->getName());
  if (!isInside) {
    bool isWellFormed = token.is(tok::semi) && words.size() > 1;
    if (isWellFormed)
      enterHeader(token.getLocation());
    else
      preprocessor.Diag(token, preprocessor.getDiagnostics().getCustomDiagID(
                                   DiagnosticsEngine::Error, "expected a module's name and ';' after @import"));
    words.clear();
    if (!isWellFormed)
      return false;
  }
  token.setKind(tok::semi);
  token.setIdentifierInfo(nullptr);
  return true;
}

} // namespace unbracket

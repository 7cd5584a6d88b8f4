#include "Macros.h"

#include "clang/Lex/Lexer.h"

using namespace clang;

namespace unbracket {

static std::string definitionOf(const MacroInfo *macro, const ASTContext &context) {
  std::string text = macro->isFunctionLike() ? "(" : "";
  for (const IdentifierInfo *parameter : macro->params())
    text += parameter->getName().str() + ",";
  for (const Token &token : macro->tokens())
    text += " " + Lexer::getSpelling(token, context.getSourceManager(), context.getLangOpts());
  return text;
}

/// A system header may define a macro one way for Objective-C and another for C.
static bool isUsers(const MacroInfo *macro, const SourceManager &manager) {
  return !macro->isBuiltinMacro() && !manager.isInSystemHeader(macro->getDefinitionLoc()) &&
         !manager.isWrittenInBuiltinFile(macro->getDefinitionLoc());
}

unsigned checkMacros(Comparison &both) {
  const SourceManager &manager = both.source.manager;
  using Place = std::pair<SourceLocation, StringRef>;
  const auto placeOf = [&](SourceLocation inSource, StringRef name) {
    return Place(manager.getFileLoc(inSource), name);
  };
  llvm::DenseMap<Place, SmallVector<const MacroInvocation *, 1>> invoked;
  for (const MacroInvocation &call : both.source.transcript.invocations)
    invoked[placeOf(call.name.getLocation(), call.name.getIdentifierInfo()->getName())].push_back(&call);

  unsigned count = 0;
  for (const Expansion &expansion : both.expansions) {
    const SourceLocation location = expansion.name.getLocation();
    if (!isUsers(expansion.macro, both.output.getSourceManager()) || !both.isInListing(location) ||
        both.listing.isInDirective(both.offsetOf(location)))
      continue;
    ++count;
    const StringRef name = expansion.name.getIdentifierInfo()->getName();
    const auto meant = invoked.lookup(placeOf(both.copiedFrom(location), name));
    const std::string definition = definitionOf(expansion.macro, both.output);
    const auto isSame = [&](const MacroInvocation *call) {
      return definitionOf(call->macro, both.source.context) == definition;
    };
    if (meant.empty())
      both.fault(location, "'" + name + "' is caught by a macro");
    else if (llvm::none_of(meant, isSame))
      both.fault(location, "the macro '" + name + "' has another definition than in the source");
  }

  for (const Mention &use : both.after.uses) {
    const SourceLocation origin = both.copiedFrom(use.location);
    if (use.location.isFileID() && origin.isValid())
      for (const MacroInvocation *call : invoked.lookup(placeOf(origin, use.declaration->getName())))
        if (call->name.getLocation() == origin && isUsers(call->macro, manager))
          both.fault(use.location, "'" + use.declaration->getName() + "' was a macro in the source");
  }
  return count;
}

} // namespace unbracket

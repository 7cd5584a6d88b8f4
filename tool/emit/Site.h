// The node that is being indexed, and where it stands. A lowering looks at it, and registers an edit if gcc would not
// understand the node:
//
//   site.replace(statement, "@throw", [thrown](Emitter &out) {
//     return out.text.format("ub_throw($0);", out.value(thrown));
//   });
#pragma once

#include "analysis/Analyses.h"
#include "emit/EditTable.h"
#include "emit/Symbols.h"
#include "render/TypePrinter.h"

namespace unbracket {

class Dialect;

class Site {
public:
  void replace(const clang::Stmt *node, llvm::StringRef construct, Writer write);
  void replace(Span span, const void *node, llvm::StringRef construct, Writer write, Layer layer = Layer::Node);
  /// For edits that depend on no node.
  void replaceSyntax(Span span, llvm::StringRef construct, Writer write, unsigned order = EditPlace::LastOrder);
  void replaceTokens(Span span, llvm::StringRef construct, std::string code);
  void refuse(clang::SourceLocation location, const llvm::Twine &reason) const;

  /// Lets the lowering of the node add to the prelude of its statement. Returns whether the node may run several times
  /// for one prelude, as a loop's condition does.
  bool reservePrelude();

  const Analyses &facts;
  const Ancestry &ancestry;
  Dialect &dialect;
  EditTable &edits;
  Names &names;
  const TypePrinter &types;
  Symbols &symbols;
  Gaps &gaps;
  const Source &source = facts.source;
  clang::ASTContext &context = source.context;
  const Tokens &tokens = source.tokens;
};

} // namespace unbracket

#include "emit/Site.h"

#include "emit/Emitter.h"
#include "emit/Refusal.h"

using namespace clang;

namespace unbracket {

void Site::replace(const Stmt *node, StringRef construct, Writer write) {
  replace(isa<Expr>(node) ? tokens.span(node) : tokens.spanOfStatement(node), node, construct, std::move(write));
}

void Site::replace(Span span, const void *node, StringRef construct, Writer write, Layer layer) {
  replaceSyntax(span, construct, std::move(write), edits.orderOf(node, layer));
}

void Site::replaceSyntax(Span span, StringRef construct, Writer write, unsigned order) {
  edits.add({span, order, construct}, {std::move(write), ancestry.region});
}

void Site::replaceTokens(Span span, StringRef construct, std::string code) {
  replaceSyntax(span, construct, [code = std::move(code), span](Emitter &out) {
    return code.empty() ? nullptr : out.text.token(out.text.code(code)->text, out.tokens[span.begin].getLocation());
  });
}

void Site::refuse(SourceLocation location, const Twine &reason) const { unbracket::refuse(context, location, reason); }

static Text withPrelude(Emitter &out, const Stmt *statement, const Stmt *holder) {
  Prelude prelude;
  Emitter inner = out;
  inner.scope.prelude = &prelude;
  inner.scope.isEnclosed = false;
  Text rendered = inner.inside(out.tokens.spanOfStatement(statement), statement, Layer::Prelude);
  Text ahead = out.text.lines(prelude.statements);
  if (!ahead)
    return rendered;
  // Clang lets no jump pass an expression or a declaration whose storage needs a cleanup, but any other statement.
  bool mayShareScope = isa<Expr, DeclStmt>(statement) || !prelude.hasCleanup;
  if (mayShareScope && isa<CompoundStmt>(holder))
    return out.text.lines({ahead, rendered});
  if (mayShareScope && isa<LabelStmt, SwitchCase>(holder))
    return out.text.format(";\n$0\n$1", ahead, rendered);
  return out.text.format("{\n  $0\n  $1\n}", ahead, rendered);
}

bool Site::reservePrelude() {
  for (size_t level = 0; level < ancestry.depth(); ++level) {
    const Stmt *statement = ancestry.at(level).statement;
    if (!ancestry.isStatement(level))
      continue;
    // Adding to a statement inside the C library's macro would open it.
    const Stmt *holder = ancestry.at(level + 1).statement;
    if (source.macros.isInSystemMacroBody(tokens.find(holder->getBeginLoc())))
      continue;
    // A label that is the whole body of an `if` or a loop has room for one statement only.
    size_t outer = level + 1;
    while (isa<LabelStmt, SwitchCase>(ancestry.at(outer).statement))
      ++outer;
    if (!isa<CompoundStmt>(ancestry.at(outer).statement))
      holder = ancestry.at(outer).statement;
    if (edits.reservePrelude(statement))
      replace(
          tokens.spanOfStatement(statement), statement, "storage",
          [statement, holder](Emitter &out) { return withPrelude(out, statement, holder); }, Layer::Prelude);
    return isa<ForStmt, WhileStmt, DoStmt>(statement);
  }
  return false;
}

} // namespace unbracket

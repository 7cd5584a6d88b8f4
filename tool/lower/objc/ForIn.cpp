#include "lower/objc/ForIn.h"

#include "emit/Dialect.h"
#include "lower/arc/Ownership.h"

using namespace clang;

namespace unbracket {

static Selector enumerationSelector(ASTContext &context) {
  const IdentifierInfo *pieces[] = {&context.Idents.get("countByEnumeratingWithState"), &context.Idents.get("objects"),
                                    &context.Idents.get("count")};
  return context.Selectors.getSelector(3, pieces);
}

Text lowerForIn(Emitter &out, const ObjCForCollectionStmt *loop) {
  Composer &text = out.text;
  StringRef each = out.names.local("each");
  HeldObject collection = holdObject(out, loop->getCollection(), "collection");
  Text start = text.format("$0\nUB_ENUMERATION($1, $2, $3);", collection.declaration, each,
                           out.symbols.selector(enumerationSelector(out.context)), collection.value);
  Text item = text.format("$0.ub_item", each);
  const Stmt *body = loop->getBody();

  // A variable that outlives the loop is nil once the collection has run out.
  if (const auto *element = dyn_cast<Expr>(loop->getElement())) {
    Text store = out.dialect.assignUnowned(out, element->getType(), out.primary(element), item);
    return text.format("{\n  $0\n  while (ub_next(&$1) ? ($2, 1) : ($2, 0))$3\n}", start, each, store,
                       text.format(isa<CompoundStmt>(body) ? " $0" : "\n  $0", out.statement(body)));
  }
  const auto *variable = cast<VarDecl>(cast<DeclStmt>(loop->getElement())->getSingleDecl());
  Text declaration = out.dialect.declareWithValue(out, variable, item);
  Text braces = isa<CompoundStmt>(body) ? out.braces(body, {declaration})
                                        : text.format("{\n  $0\n  $1\n}", declaration, out.statement(body));
  return text.format("{\n  $0\n  while (ub_next(&$1)) $2\n}", start, each, braces);
}

} // namespace unbracket

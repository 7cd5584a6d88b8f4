#include "lower/ForIn.h"

#include "lower/Locals.h"
#include "lower/Ownership.h"
#include "lower/Statement.h"

using namespace clang;

namespace unbracket {

static Selector enumerationSelector(ASTContext &context) {
  const IdentifierInfo *pieces[] = {&context.Idents.get("countByEnumeratingWithState"), &context.Idents.get("objects"),
                                    &context.Idents.get("count")};
  return context.Selectors.getSelector(3, pieces);
}

/// Whether the body's own braces can hold the loop's variable without a clash.
static bool canShareScope(const Stmt *body, const VarDecl *variable) {
  const auto *compound = dyn_cast<CompoundStmt>(body);
  return compound && llvm::none_of(compound->body(), [&](const Stmt *statement) {
           const auto *declarations = dyn_cast<DeclStmt>(statement);
           return declarations && llvm::any_of(declarations->decls(), [&](const Decl *declaration) {
                    return isa<NamedDecl>(declaration) &&
                           cast<NamedDecl>(declaration)->getDeclName() == variable->getDeclName();
                  });
         });
}

Text lowerForIn(Unit &unit, const ObjCForCollectionStmt *loop) {
  Composer &text = unit.text;
  StringRef each = unit.names.local("each");
  HeldObject collection = holdObject(unit, loop->getCollection(), "collection");
  Text start = text.format("$0\nUB_ENUMERATION($1, $2, $3);", collection.declaration, each,
                           unit.symbols.selector(enumerationSelector(unit.context)), collection.value);
  Text item = text.format("$0.ub_item", each);
  const Stmt *body = loop->getBody();

  // A variable that outlives the loop is nil once the collection has run out.
  if (const auto *element = dyn_cast<Expr>(loop->getElement())) {
    Text store = assignUnowned(unit, element->getType(), unit.primary(element), item);
    return text.format("{\n  $0\n  while (ub_next(&$1) ? ($2, 1) : ($2, 0))$3\n}", start, each, store,
                       text.format(isa<CompoundStmt>(body) ? " $0" : "\n  $0", unit.statement(body)));
  }
  const auto *variable = cast<VarDecl>(cast<DeclStmt>(loop->getElement())->getSingleDecl());
  Text declaration = declareWithValue(unit, variable, item);
  Text braces = canShareScope(body, variable) ? unit.braces(body, {declaration})
                                              : text.format("{\n  $0\n  $1\n}", declaration, unit.statement(body));
  return text.format("{\n  $0\n  while (ub_next(&$1)) $2\n}", start, each, braces);
}

} // namespace unbracket

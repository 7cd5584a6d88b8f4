#include "lower/Statement.h"

#include "lower/Declarations.h"

#include "clang/AST/StmtObjC.h"

using namespace clang;

namespace unbracket {

static Text lowerPool(Unit &unit, const ObjCAutoreleasePoolStmt *pool) {
  return unit.braces(pool->getSubStmt(),
                     {unit.text.format("UB_POP_AT_EXIT void *$0 = ub_pool_enter();", unit.names.local("pool"))});
}

void indexStatement(Unit &unit, const Ancestry &, const Stmt *statement) {
  if (const auto *pool = dyn_cast<ObjCAutoreleasePoolStmt>(statement))
    unit.replace(unit.tokens.span(pool), pool, "autorelease pool", [&unit, pool] { return lowerPool(unit, pool); });
  else if (const auto *declarations = dyn_cast<DeclStmt>(statement))
    indexDeclarationGroup(unit, SmallVector<const Decl *>(declarations->decls()), unit.tokens.span(statement),
                          statement);
  else if (isa<ObjCAtTryStmt, ObjCAtThrowStmt, ObjCAtSynchronizedStmt, ObjCForCollectionStmt>(statement))
    unit.refuse(statement->getBeginLoc(), "this statement");
}

} // namespace unbracket

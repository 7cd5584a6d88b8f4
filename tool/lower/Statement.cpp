#include "lower/Statement.h"

#include "lower/Declarations.h"
#include "lower/ForIn.h"
#include "lower/Jumps.h"
#include "lower/Locals.h"
#include "lower/Ownership.h"
#include "lower/Temporaries.h"
#include "lower/Try.h"
#include "lower/cxx/Exceptions.h"
#include "model/Lifetime.h"

using namespace clang;

namespace unbracket {

HeldObject holdObject(Unit &unit, const Expr *object, StringRef name) {
  const VarDecl *variable = variableNamedBy(object->IgnoreParenImpCasts());
  bool isHeldAlready = variable && variable->hasLocalStorage() && unit.variables.useOf(variable).isConstant() &&
                       lifetimeOf(variable->getType()) == Lifetime::Strong;
  if (unit.usesArc() && object->isTypeDependent()) {
    name = unit.names.local(name);
    return {unit.text.format("ub::strong<id> $0 = $1;", name, unit.value(object)), unit.text.format("$0.get()", name)};
  }
  if (!unit.usesArc() || isHeldAlready || !object->getType()->isObjCRetainableType())
    return {nullptr, unit.wholeExpression(object)};
  name = unit.names.local(name);
  return {unit.text.format("UB_RELEASE_AT_EXIT $0 $1 = $2;", unit.types.id(), name,
                           withTemporaries(unit, object, [&] { return retained(unit, object); })),
          unit.text.code(name)};
}

static Text lowerPool(Unit &unit, const ObjCAutoreleasePoolStmt *pool) {
  Text returned = unit.poolsThatReturn.contains(pool) ? unit.text.format("UB_AUTORELEASE_AT_EXIT $0 $1 = 0;",
                                                                         unit.types.id(), unit.names.local("returned"))
                                                      : nullptr;
  return unit.braces(pool->getSubStmt(), {returned, unit.text.format("UB_POP_AT_EXIT void *$0 = ub_pool_enter();",
                                                                     unit.names.local("pool"))});
}

/// The operand is evaluated outside the body's braces, where the body's own names are not yet in scope.
static Text lowerSynchronized(Unit &unit, const ObjCAtSynchronizedStmt *section) {
  unit.locks = true;
  const Expr *operand = section->getSynchExpr();
  HeldObject object = holdObject(unit, operand, "locked");
  Text lock =
      unit.text.format(operand->getType()->isPointerType() ? "UB_UNLOCK_AT_EXIT void *$0 = ub_lock((ub_id)($1));"
                                                           : "UB_UNLOCK_AT_EXIT void *$0 = ub_lock($1);",
                       unit.names.local("lock"), object.value);
  return unit.braces(section->getSynchBody(), {object.declaration, lock});
}

static Text lowerThrow(Unit &unit, const ObjCAtThrowStmt *statement) {
  const Expr *thrown = statement->getThrowExpr();
  if (!thrown)
    return unit.text.code(unit.isCxx() ? "throw;" : "ub_rethrow();");
  if (!unit.usesArc() || !thrown->getType()->isObjCRetainableType())
    return unit.text.format(thrown->getType()->isPointerType() ? "ub_throw((ub_id)($0));" : "ub_throw($0);",
                            unit.wholeExpression(thrown));
  return unit.text.format("ub_throw(ub_autorelease($0));",
                          withTemporaries(unit, thrown, [&] { return retained(unit, thrown); }));
}

/// A `for` has room for one declaration only, so anything more goes in front of it.
static void indexFor(Unit &unit, const ForStmt *loop) {
  const auto *first = dyn_cast_or_null<DeclStmt>(loop->getInit());
  if (!first || !isRewritten(unit, SmallVector<const Decl *>(first->decls()), {}))
    return;
  const auto *variable = first->isSingleDecl() ? dyn_cast<VarDecl>(first->getSingleDecl()) : nullptr;
  if (variable && !takesSeveralStatements(unit, variable))
    return;
  unit.replace(loop, "declaration", [&unit, loop, first] {
    Span rest{unit.tokens.span(first).end, unit.spanOfStatement(loop).end};
    return unit.text.format("{\n  $0\n  for (; $1\n}", unit.inside(unit.tokens.span(first), loop),
                            unit.inside(rest, loop));
  });
}

void indexStatement(Unit &unit, const Ancestry &ancestry, const Stmt *statement) {
  Span span;
  if (isa<ObjCAutoreleasePoolStmt, ObjCAtSynchronizedStmt, DeclStmt>(statement))
    span = unit.tokens.span(statement);
  if (const auto *pool = dyn_cast<ObjCAutoreleasePoolStmt>(statement))
    unit.replace(span, pool, "autorelease pool", [&unit, pool] { return lowerPool(unit, pool); });
  else if (const auto *section = dyn_cast<ObjCAtSynchronizedStmt>(statement))
    unit.replace(span, section, "@synchronized", [&unit, section] { return lowerSynchronized(unit, section); });
  else if (const auto *thrown = dyn_cast<ObjCAtThrowStmt>(statement))
    unit.replace(thrown, "@throw", [&unit, thrown] { return lowerThrow(unit, thrown); });
  else if (const auto *attempt = dyn_cast<ObjCAtTryStmt>(statement))
    unit.isCxx() ? unit.replace(unit.tokens.span(attempt), attempt, "@try",
                                [&unit, attempt] { return cxx::lowerTry(unit, attempt); })
                 : indexTry(unit, ancestry, attempt);
  else if (const auto *handler = dyn_cast<CXXCatchStmt>(statement))
    cxx::indexHandler(unit, handler);
  else if (const auto *each = dyn_cast<ObjCForCollectionStmt>(statement))
    unit.replace(each, "for-in", [&unit, each] { return lowerForIn(unit, each); });
  else if (const auto *loop = dyn_cast<ForStmt>(statement))
    indexFor(unit, loop);
  else if (isa<ReturnStmt, BreakStmt, ContinueStmt, GotoStmt>(statement))
    indexJump(unit, ancestry, statement);
  else if (const auto *declarations = dyn_cast<DeclStmt>(statement);
           declarations && !isa_and_nonnull<ObjCForCollectionStmt>(ancestry.parent()))
    indexDeclarationGroup(unit, SmallVector<const Decl *>(declarations->decls()), span, statement);
}

} // namespace unbracket

#include "dialect/c/Locals.h"

#include "dialect/c/StepWriter.h"
#include "emit/Dialect.h"
#include "lower/arc/Aggregates.h"
#include "lower/arc/Ownership.h"
#include "lower/blocks/ByReference.h"
#include "lower/c/Annotations.h"
#include "lower/c/Declarations.h"

#include "clang/AST/Attr.h"

using namespace clang;

namespace unbracket {

Text lowerVariable(Emitter &out, const VarDecl *variable) {
  Reach reach = out.scope.isAtFileScope && variable->hasLocalStorage()
                    ? Reach::Absent
                    : out.facts.regions.reach(variable, out.scope.region);
  StringRef name = out.names.of(variable);
  if (reach == Reach::Absent)
    return out.text.format("(*($0)0)", out.types.declare(variable->getType(), "*"));
  if (out.facts.variables.isByReference(variable))
    return out.text.format("UB_SHARED($0)", byReferencePointer(out, variable));
  if (reach == Reach::ThroughBlock)
    return out.text.format("$0->$1", out.names.local("block"), name);
  return out.text.format(reach == Reach::ByPointer ? "(*$0)" : "$0", name);
}

static bool isManaged(const Analyses &facts, const VarDecl *variable) {
  return facts.variables.isByReference(variable) || facts.ownership.lifetimeOf(variable) != Lifetime::Trivial ||
         (variable->getType().getQualifiers().hasObjCLifetime() && !writtenInitializer(variable));
}

bool needsLowering(const Analyses &facts, const VarDecl *variable) {
  return variable->hasLocalStorage() && (isManaged(facts, variable) || facts.steps.listOf(variable));
}

/// The declaration alone. `value` is owned, if the variable owns; null leaves it empty.
static Text declare(Emitter &out, const VarDecl *variable, Text value) {
  if (!isManaged(out.facts, variable))
    return plainDeclaration(out, variable, value);
  if (out.facts.variables.isByReference(variable))
    return declareByReference(out, variable, value);
  Composer &text = out.text;
  QualType type = variable->getType();
  StringRef name = out.names.of(variable);
  Lifetime lifetime = out.facts.ownership.lifetimeOf(variable);
  Text head = text.format("$0 $1", attributesOf(out, variable),
                          type->isScalarType() && !type.isVolatileQualified() ? out.types.declareValue(type, name)
                                                                              : out.types.declare(type, name));
  Text declaration = nullptr;
  if (type->isVariableArrayType()) {
    if (holdsWeak(type) || out.context.getBaseElementType(type)->isRecordType())
      out.refuse(variable->getLocation(), "a variable-length array of weak pointers or of structs that own objects");
    declaration = text.format(lifetime == Lifetime::Aggregate ? "$0;\nUB_CLEAR_AND_RELEASE_AT_EXIT($1);"
                                                              : "$0;\n__builtin_memset($1, 0, sizeof $1);",
                              head, name);
  } else {
    Text cleanup = lifetime == Lifetime::Strong      ? text.code("UB_OWNED")
                   : lifetime == Lifetime::Weak      ? text.code("UB_FORGET_AT_EXIT")
                   : lifetime == Lifetime::Aggregate ? text.format("UB_AT_EXIT($0)", destructorOf(out, type))
                                                     : text.code(variable->isUsed() ? "" : "UB_UNUSED");
    declaration =
        text.format("$0 $1 = $2;", cleanup, head, value ? value : text.code(type->isScalarType() ? "0" : "{0}"));
  }
  // gcc allows a variable one cleanup, and the user's must run first.
  if (const auto *cleanup = variable->getAttr<CleanupAttr>())
    return text.format("$0\nUB_CALL_AT_EXIT($1, $2);", declaration, out.names.of(cleanup->getFunctionDecl()), name);
  return declaration;
}

static Text statementOf(Emitter &out, Text expression) {
  return expression ? out.text.format("$0;", expression) : nullptr;
}

/// Owned, if the variable owns.
static Text firstValue(Emitter &out, const VarDecl *variable) {
  const Expr *initializer = writtenInitializer(variable);
  Lifetime lifetime = out.facts.ownership.lifetimeOf(variable);
  if (lifetime == Lifetime::Autoreleasing)
    return out.text.format("ub_autorelease($0)", retained(out, initializer));
  return lifetime == Lifetime::Strong ? retained(out, initializer) : out.value(initializer);
}

/// Gives its first value to a variable that has been declared empty. With `isReached`, the initializer may have given
/// it another by then, or moved it to the heap.
static Text storeFirstValue(Emitter &out, const VarDecl *variable, bool isReached) {
  Composer &text = out.text;
  QualType type = variable->getType();
  Lifetime lifetime = out.facts.ownership.lifetimeOf(variable);
  Text place = lowerVariable(out, variable), value = firstValue(out, variable), ahead = nullptr;
  if (isReached) {
    StringRef name = out.names.local("first");
    ahead = text.format("$0 = $1;", out.types.declareValue(type, name), std::exchange(value, text.code(name)));
  }
  Text store = lifetime == Lifetime::Weak ? out.dialect.assignUnowned(out, type, place, asObject(out, type, value))
               : lifetime == Lifetime::Aggregate || (lifetime == Lifetime::Strong && isReached)
                   ? assignOwned(out, type, place, asObject(out, type, value))
                   : text.format("$0 = $1", place, value);
  return text.format("$0\n$1;", ahead, store);
}

Text declareLocal(Emitter &out, const VarDecl *variable) {
  if (!writtenInitializer(variable))
    return declare(out, variable, nullptr);
  QualType type = variable->getType();
  const StepList *list = out.facts.steps.listOf(variable);
  bool namesItself = out.facts.variables.useOf(variable).isInOwnInitializer && !type->isArrayType();
  bool isWeak = out.facts.ownership.lifetimeOf(variable) == Lifetime::Weak;
  if (!namesItself && !isWeak && !(list && list->hasTemporaries && list->results.empty())) {
    Text ahead = list ? stepsAhead(out, *list) : nullptr;
    return out.text.lines({ahead, declare(out, variable, firstValue(out, variable)),
                           statementOf(out, settle(out, type, lowerVariable(out, variable)))});
  }
  bool isReached = namesItself && isManaged(out.facts, variable);
  auto store = [&](Emitter &inner) { return storeFirstValue(inner, variable, isReached); };
  return out.text.lines(
      {declare(out, variable, nullptr), list || isReached ? withSteps(out, list, store) : store(out)});
}

Text declareWithValue(Emitter &out, const VarDecl *variable, Text value) {
  Lifetime lifetime = out.facts.ownership.lifetimeOf(variable);
  if (lifetime == Lifetime::Trivial && !isManaged(out.facts, variable))
    return out.text.format("$0 $1", variable->isUsed() ? "" : "UB_UNUSED", plainDeclaration(out, variable, value));
  if (lifetime == Lifetime::Trivial || lifetime == Lifetime::Strong)
    return declare(out, variable, lifetime == Lifetime::Strong ? out.text.format("ub_retain($0)", value) : value);
  return out.text.lines(
      {declare(out, variable, nullptr),
       statementOf(out, out.dialect.assignUnowned(out, variable->getType(), lowerVariable(out, variable), value))});
}

} // namespace unbracket

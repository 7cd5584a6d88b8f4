#include "lower/Locals.h"

#include "lower/Aggregates.h"
#include "lower/Annotations.h"
#include "lower/ByReference.h"
#include "lower/Expression.h"
#include "lower/Ownership.h"
#include "lower/Temporaries.h"
#include "lower/cxx/Closures.h"
#include "lower/cxx/Values.h"
#include "model/Lifetime.h"

#include "clang/AST/Attr.h"

using namespace clang;

namespace unbracket {

Text lowerVariable(Unit &unit, const VarDecl *variable) {
  if (unit.isCxx())
    return cxx::lowerVariable(unit, variable, unit.text.code(unit.names.of(variable)));
  Reach reach =
      unit.isAtFileScope && variable->hasLocalStorage() ? Reach::Absent : unit.regions.reach(variable, unit.region);
  StringRef name = unit.names.of(variable);
  if (reach == Reach::Absent)
    return placeholderOf(unit, variable->getType());
  if (unit.variables.isByReference(variable))
    return unit.text.format("UB_SHARED($0)", byReferencePointer(unit, variable));
  if (reach == Reach::ThroughBlock)
    return unit.text.format("$0->$1", unit.names.local("block"), name);
  return unit.text.format(reach == Reach::ByPointer ? "(*$0)" : "$0", name);
}

static const Expr *writtenInitializer(const VarDecl *variable) {
  const Expr *initializer = variable->getInit();
  if (!initializer || isa<ImplicitValueInitExpr>(initializer))
    return nullptr;
  const auto *braces = dyn_cast<InitListExpr>(initializer->IgnoreImplicit());
  if (braces && variable->getType()->isScalarType())
    return braces->getNumInits() == 0 ? nullptr : braces->getInit(0);
  return initializer;
}

bool isBorrowed(const Unit &unit, const VarDecl *variable) {
  auto isFixed = [&](const VarDecl *local) {
    return local && local->hasLocalStorage() && lifetimeOf(local->getType()) == Lifetime::Strong &&
           local->getType()->isObjCObjectPointerType() && unit.variables.useOf(local).isConstant() &&
           !local->hasAttr<BlocksAttr>();
  };
  const Expr *initializer = unit.optimizes && !unit.isCxx() && !isa<ParmVarDecl>(variable) && isFixed(variable)
                                ? writtenInitializer(variable)
                                : nullptr;
  if (!initializer || variable->hasAttr<CleanupAttr>() || variable->hasAttr<ObjCPreciseLifetimeAttr>())
    return false;
  // A loop's variable is not retained, and its collection may lose it. A capture goes when its block does.
  const VarDecl *source = variableNamedBy(initializer->IgnoreParenCasts());
  return isFixed(source) && source != variable && !source->isARCPseudoStrong() &&
         source->getDeclContext() == variable->getDeclContext();
}

/// A for-in loop's variable and `self` are strong in name only.
static Lifetime lifetimeOfVariable(const Unit &unit, const VarDecl *variable) {
  return variable->isARCPseudoStrong() || isBorrowed(unit, variable) ? Lifetime::Trivial
                                                                     : lifetimeOf(variable->getType());
}

bool isManagedLocal(const Unit &unit, const VarDecl *variable) {
  if (unit.isCxx())
    return unit.variables.isByReference(variable);
  return variable->hasLocalStorage() &&
         (unit.variables.isByReference(variable) || lifetimeOfVariable(unit, variable) != Lifetime::Trivial ||
          (variable->getType().getQualifiers().hasObjCLifetime() && !writtenInitializer(variable)));
}

bool takesSeveralStatements(const Unit &unit, const VarDecl *variable) {
  return holdsWeak(variable->getType()) || variable->getType()->isVariableArrayType() ||
         variable->hasAttr<CleanupAttr>() || unit.variables.useOf(variable).isInOwnInitializer;
}

/// The declaration alone. `value` is owned, if the variable owns; null leaves it empty.
static Text declare(Unit &unit, const VarDecl *variable, Text value) {
  if (unit.variables.isByReference(variable))
    return declareByReference(unit, variable, value);
  Composer &text = unit.text;
  QualType type = variable->getType();
  StringRef name = unit.names.of(variable);
  Lifetime lifetime = lifetimeOfVariable(unit, variable);
  Text head = text.format("$0 $1", attributesOf(unit, variable),
                          type->isScalarType() && !type.isVolatileQualified() ? unit.types.declareValue(type, name)
                                                                              : unit.types.declare(type, name));
  Text declaration = nullptr;
  if (type->isVariableArrayType()) {
    if (holdsWeak(type) || unit.context.getBaseElementType(type)->isRecordType())
      unit.refuse(variable->getLocation(), "a variable-length array of weak pointers or of structs that own objects");
    declaration = text.format(lifetime == Lifetime::Aggregate ? "$0;\nUB_CLEAR_AND_RELEASE_AT_EXIT($1);"
                                                              : "$0;\n__builtin_memset($1, 0, sizeof $1);",
                              head, name);
  } else {
    Text cleanup = lifetime == Lifetime::Strong      ? text.code("UB_RELEASE_AT_EXIT")
                   : lifetime == Lifetime::Weak      ? text.code("UB_FORGET_AT_EXIT")
                   : lifetime == Lifetime::Aggregate ? text.format("UB_AT_EXIT($0)", destructorOf(unit, type))
                                                     : text.code(variable->isUsed() ? "" : "UB_UNUSED");
    declaration =
        text.format("$0 $1 = $2;", cleanup, head, value ? value : text.code(type->isScalarType() ? "0" : "{0}"));
  }
  // gcc allows a variable one cleanup, and the user's must run first.
  if (const auto *cleanup = variable->getAttr<CleanupAttr>())
    return text.format("$0\nUB_CALL_AT_EXIT($1, $2);", declaration, unit.names.of(cleanup->getFunctionDecl()), name);
  return declaration;
}

static Text statementOf(Unit &unit, Text expression) {
  return expression ? unit.text.format("$0;", expression) : nullptr;
}

Text declareManagedLocal(Unit &unit, const VarDecl *variable) {
  if (unit.isCxx())
    return cxx::declareByReference(unit, variable);
  Composer &text = unit.text;
  const Expr *initializer = writtenInitializer(variable);
  if (!initializer)
    return declare(unit, variable, nullptr);
  QualType type = variable->getType();
  Lifetime lifetime = lifetimeOfVariable(unit, variable);
  Text place = lowerVariable(unit, variable);
  if (lifetime == Lifetime::Weak) {
    Text store = withTemporaries(unit, initializer, [&] {
      Text value = unit.value(initializer);
      return unit.variables.useOf(variable).isInOwnInitializer
                 ? text.format("({ ub_id ub_first = $0; $1; })", value,
                               assignUnowned(unit, type, place, text.code("ub_first")))
                 : assignUnowned(unit, type, place, value);
    });
    return text.lines({declare(unit, variable, nullptr), statementOf(unit, store)});
  }

  Text value = lifetime == Lifetime::Strong || lifetime == Lifetime::Autoreleasing
                   ? withTemporaries(unit, initializer, [&] { return retained(unit, initializer); })
                   : unit.wholeExpression(initializer);
  if (lifetime == Lifetime::Autoreleasing)
    value = text.format("ub_autorelease($0)", value);
  if (!unit.variables.useOf(variable).isInOwnInitializer || type->isArrayType())
    return text.lines({declare(unit, variable, value), statementOf(unit, settle(unit, type, place))});

  // The initializer must find the variable empty, and may move it to the heap.
  StringRef first = unit.names.local("value");
  Text store = lifetime == Lifetime::Strong || lifetime == Lifetime::Aggregate
                   ? assignOwned(unit, type, place, text.code(first))
                   : text.format("$0 = $1", place, first);
  return text.format("$0\n{\n  $1 = $2;\n  $3;\n}", declare(unit, variable, nullptr),
                     unit.types.declareValue(type, first), value, store);
}

Text declareWithValue(Unit &unit, const VarDecl *variable, Text value) {
  if (unit.isCxx()) {
    QualType type = variable->getType();
    value = fromObject(unit, type, value);
    if (unit.variables.isByReference(variable))
      return unit.text.format("ub::byref<$0> $1 = {{}, $2};", unit.types.declare(type), variable->getName(), value);
    return unit.text.format("UB_UNUSED $0 = $1;",
                            isStoredPlainly(variable) ? unit.types.declareValue(type, variable->getName())
                                                      : unit.types.declare(type, variable->getName()),
                            value);
  }
  Lifetime lifetime = lifetimeOfVariable(unit, variable);
  if (lifetime == Lifetime::Trivial || lifetime == Lifetime::Strong)
    return declare(unit, variable, lifetime == Lifetime::Strong ? unit.text.format("ub_retain($0)", value) : value);
  return unit.text.lines(
      {declare(unit, variable, nullptr),
       statementOf(unit, assignUnowned(unit, variable->getType(), lowerVariable(unit, variable), value))});
}

static bool isConsumed(const Unit &unit, const VarDecl *parameter) {
  return unit.usesArc() && parameter->hasAttr<NSConsumedAttr>();
}

bool isManagedParameter(const Unit &unit, const VarDecl *parameter) {
  Lifetime lifetime = lifetimeOfVariable(unit, parameter);
  return isConsumed(unit, parameter) || lifetime == Lifetime::Aggregate ||
         (unit.variables.useOf(parameter).isMentioned && (lifetime == Lifetime::Strong || lifetime == Lifetime::Weak));
}

static bool needsOnlyRetaining(const Unit &unit, const VarDecl *parameter) {
  return lifetimeOfVariable(unit, parameter) == Lifetime::Strong && !isConsumed(unit, parameter) &&
         unit.variables.useOf(parameter).isConstant();
}

/// Whether a body can free no object until it is done with its parameters: it calls nothing, or is one store.
static bool releasesNothingEarly(Unit &unit, const Stmt *body) {
  const auto *compound = cast<CompoundStmt>(body);
  const auto *only = compound->size() == 1 ? dyn_cast<Expr>(compound->body_front()) : nullptr;
  const auto *store = only ? dyn_cast<BinaryOperator>(only->IgnoreImplicit()) : nullptr;
  if (store && store->getOpcode() == BO_Assign && lifetimeOf(store->getType()) != Lifetime::Aggregate)
    return !unit.effects.of(store->getLHS()).writes() && !unit.effects.of(store->getRHS()).writes();
  return llvm::all_of(compound->body(), llvm::IsaPred<ReturnStmt>) && !unit.effects.of(body).writes();
}

SmallVector<Text> prologueOf(Unit &unit, const Decl *function, ArrayRef<ParmVarDecl *> parameters) {
  Composer &text = unit.text;
  SmallVector<Text> statements;
  if (unit.regions.allocatesInTry(function))
    statements.push_back(text.format("UB_FREE_AT_EXIT struct ub_arena $0 = {0};", unit.names.local("arena")));
  bool isLeaf = unit.optimizes && releasesNothingEarly(unit, function->getBody());
  for (const ParmVarDecl *parameter : parameters) {
    if (!isManagedParameter(unit, parameter) || (isLeaf && needsOnlyRetaining(unit, parameter)))
      continue;
    StringRef name = unit.names.of(parameter);
    QualType type = parameter->getType();
    Lifetime lifetime = lifetimeOfVariable(unit, parameter);
    if (name.empty())
      unit.refuse(parameter->getLocation(), "a parameter that owns an object but has no name");
    if (lifetime == Lifetime::Aggregate) {
      statements.push_back(statementOf(unit, settle(unit, type, text.code(name))));
      statements.push_back(text.format("UB_CALL_AT_EXIT($0, $1);", destructorOf(unit, type), name));
      continue;
    }
    if (isConsumed(unit, parameter) && lifetime != Lifetime::Strong)
      statements.push_back(text.format("UB_RELEASE_AT_EXIT ub_id $0 = $1;", unit.names.freshLocal("consumed"), name));
    if (lifetime == Lifetime::Weak)
      statements.push_back(text.format("UB_WEAK_UNTIL_EXIT($0);", name));
    else if (lifetime == Lifetime::Strong)
      statements.push_back(
          text.format(isConsumed(unit, parameter) ? "UB_OWN_UNTIL_EXIT($0);" : "UB_RETAIN_UNTIL_EXIT($0);", name));
  }
  return statements;
}

} // namespace unbracket

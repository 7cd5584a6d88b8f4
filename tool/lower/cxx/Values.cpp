#include "lower/cxx/Values.h"

#include "lower/Ownership.h"
#include "lower/cxx/Extensions.h"
#include "lower/cxx/OwnerTypes.h"
#include "lower/cxx/Templates.h"
#include "model/Lifetime.h"

#include "clang/AST/ExprCXX.h"
#include "clang/AST/ExprObjC.h"

using namespace clang;

namespace unbracket::cxx {

const Expr *implicitOperandOf(const Expr *node) {
  if (isa<MaterializeTemporaryExpr, CXXBindTemporaryExpr, FullExpr>(node))
    return cast<Expr>(*node->child_begin());
  if (const auto *construction = dyn_cast<CXXConstructExpr>(node))
    return construction->getParenOrBraceRange().isInvalid() && construction->getNumArgs() > 0 ? construction->getArg(0)
                                                                                              : nullptr;
  const auto *call = dyn_cast<CXXMemberCallExpr>(node);
  const auto *member = call ? dyn_cast<MemberExpr>(call->getCallee()) : nullptr;
  return member && member->getMemberLoc().isInvalid() ? member->getBase() : nullptr;
}

/// Whether the variable's name means the plain pointer that it was declared as.
static bool isPlainHere(const Unit &unit, const VarDecl *variable, const Region *region) {
  return isStoredPlainly(variable) && !unit.regions.copierOf(variable, region);
}

Text lowerVariable(Unit &unit, const VarDecl *variable, Text name) {
  if (unit.variables.isByReference(variable))
    return unit.text.format("($0)", unit.text.format("*$0", name));
  if (unit.regions.isCountedByBlock(variable, unit.region))
    return unit.text.format("$0.get()", name);
  if (!isPlainHere(unit, variable, unit.region) || !isOwner(unit.context.getBaseElementType(variable->getType())))
    return name;
  return unit.text.format("ub::viewed_as<$0>($1)", unit.types.declare(variable->getType()), name);
}

Text objectIn(Unit &unit, const VarDecl *variable) {
  Text name = unit.text.code(unit.names.of(variable));
  if (isPlainHere(unit, variable, unit.region))
    return name;
  return unit.text.format(isOwner(variable->getType()) ? "$0.get()" : "$0", lowerVariable(unit, variable, name));
}

static const VarDecl *variableIn(const Expr *place) {
  place = place->IgnoreParens();
  const auto *member = dyn_cast<MemberExpr>(place);
  return member                    ? dyn_cast<VarDecl>(member->getMemberDecl())
         : isa<DeclRefExpr>(place) ? variableNamedBy(place)
                                   : nullptr;
}

static bool loadsOwner(const Unit &unit, const ImplicitCastExpr *cast, const Region *region) {
  const Expr *place = cast->getSubExpr();
  // Assigning the result of [super init] to self leaves it plain.
  const auto *assignment = dyn_cast<BinaryOperator>(place->IgnoreParens());
  const auto *send = assignment ? dyn_cast<ObjCMessageExpr>(assignment->getRHS()->IgnoreParenCasts()) : nullptr;
  const VarDecl *variable = variableIn(send && send->isDelegateInitCall() && assignment->isAssignmentOp() &&
                                               isa_and_nonnull<ImplicitParamDecl>(variableIn(assignment->getLHS()))
                                           ? assignment->getLHS()
                                           : place);
  return cast->getCastKind() == CK_LValueToRValue && isOwner(place->getType()) &&
         !(variable && lifetimeOf(place->getType()) == Lifetime::Strong && isPlainHere(unit, variable, region));
}

/// Whether C++ would not make an implicit conversion that Objective-C++ does.
static bool needsCast(const Unit &unit, const ImplicitCastExpr *cast, bool mustBeExact) {
  QualType from = cast->getSubExpr()->getType(), to = cast->getType();
  if (!cast->isPRValue() || cast->getCastKind() == CK_LValueToRValue || to->isDependentType())
    return false;
  if (cast->getCastKind() == CK_NullToPointer)
    return to->isBlockPointerType();
  bool isPointerPair =
      (from->isAnyPointerType() || from->isBlockPointerType()) && (to->isAnyPointerType() || to->isBlockPointerType());
  if (!isPointerPair || !(losesIdentityInC(from) || losesIdentityInC(to)) ||
      unit.types.declareValue(from.getCanonicalType()) == unit.types.declareValue(to.getCanonicalType()))
    return false;
  const auto *source = from->getAs<ObjCObjectPointerType>(), *target = to->getAs<ObjCObjectPointerType>();
  bool isUpwards =
      source && target &&
      (target->getObjectType()->isObjCId() || (target->getInterfaceDecl() && source->getInterfaceDecl() &&
                                               target->getInterfaceDecl()->isSuperClassOf(source->getInterfaceDecl())));
  return mustBeExact || !isUpwards;
}

static bool callsInstantiation(const Expr *expression) {
  const auto *call = dyn_cast<CallExpr>(expression->IgnoreParenImpCasts());
  return call && call->getDirectCallee() && call->getDirectCallee()->isTemplateInstantiation();
}

static Text castTo(Unit &unit, QualType type, const Expr *operand) {
  return unit.text.format("(($0)$1)", unit.types.declareValue(type), unit.primary(operand));
}

Text lowerCast(Unit &unit, const ImplicitCastExpr *cast) {
  const Expr *operand = cast->getSubExpr();
  CastKind kind = cast->getCastKind();
  if (kind == CK_LValueToRValue && lifetimeOf(operand->getType()) == Lifetime::Strong) {
    if (loadsOwner(unit, cast, unit.region))
      return unit.text.format("$0.get()", unit.primary(operand));
    return unit.isNumbered(operand) && !unit.tokens.span(operand).empty() ? nullptr
                                                                          : objectIn(unit, variableIn(operand));
  }
  // A template may return the owner that it was given as its argument.
  if (kind == CK_ARCReclaimReturnedObject && callsInstantiation(operand))
    return unit.text.format("ub::own($0).get()", unit.value(operand));
  return needsCast(unit, cast, false) ? castTo(unit, cast->getType(), operand) : nullptr;
}

/// Renders an operand as an owner. One that is retained already is taken over.
static void makeOwner(Unit &unit, const void *holder, const Expr *value, QualType owner, bool onlyIfOwned) {
  Span span = unit.tokens.span(value);
  if (isa<InitListExpr, ParenListExpr, CXXDefaultArgExpr, ImplicitValueInitExpr>(value->IgnoreImplicit()) ||
      (onlyIfOwned && !isAlreadyOwned(value)) || (onlyIfOwned && callsInstantiation(value->IgnoreImplicit())))
    return;
  unit.replace(span, holder, "ownership", [&unit, value, owner] {
    if (!owner.isNull() && lifetimeOf(owner) == Lifetime::Weak)
      return unit.text.format("ub::own_weakly($0)", unit.value(value));
    if (isAlreadyOwned(value) && !callsInstantiation(value->IgnoreImplicit()))
      return unit.text.format("ub::adopt<$0>($1)", unit.types.declareValue(value->getType()),
                              alreadyOwned(unit, value));
    return unit.text.format("ub::own($0)", unit.value(value));
  });
}

static bool isCounted(const Unit &unit, QualType type) {
  return unit.usesArc() && (type->isObjCObjectPointerType() || type->isBlockPointerType()) &&
         !type->isObjCARCImplicitlyUnretainedType();
}

void indexVariable(Unit &unit, const VarDecl *variable) {
  const Expr *initializer = variable->getInit();
  QualType type = variable->getType();
  if (isa<ParmVarDecl>(variable) || unit.variables.isByReference(variable) || variable->isCXXForRangeDecl() ||
      !initializer)
    return;
  if (isa<ImplicitValueInitExpr>(initializer)) {
    if (!isOwner(unit.context.getBaseElementType(type)) && variable->hasLocalStorage() && !type->isArrayType())
      unit.replaceTokens(unit.tokens.span(variable->getLocation()), "ownership",
                         (variable->getName() + " = nullptr").str());
    return;
  }
  bool isDeduced = type->getContainedAutoType() || variable->isInitCapture() ||
                   (variable->getTypeSourceInfo() && variable->getTypeSourceInfo()->getType()->getContainedAutoType());
  if (!isOwner(type)) {
    if (isDeduced && ownsWhenInstantiated(unit, variable))
      makeOwner(unit, variable, initializer, {}, false);
    return;
  }
  if (!isStoredPlainly(variable)) {
    if (isDeduced || lifetimeOf(type) == Lifetime::Strong)
      makeOwner(unit, variable, initializer, type, !isDeduced);
    return;
  }

  const auto *braces = dyn_cast<InitListExpr>(initializer->IgnoreImplicit());
  const Expr *value = braces ? (braces->getNumInits() ? braces->getInit(0) : nullptr) : initializer;
  if (!value || value->isValueDependent() || isa<ObjCStringLiteral>(value->IgnoreParenCasts()) ||
      value->IgnoreParenCasts()->isNullPointerConstant(unit.context, Expr::NPC_ValueDependentIsNotNull))
    return;
  if (lifetimeOf(type) == Lifetime::Weak)
    return unit.refuse(variable->getLocation(), "a static weak variable with an initializer; assign it instead");
  unit.replace(unit.tokens.span(value), variable, "ownership", [&unit, value] { return retained(unit, value); });
}

/// A parameter whose type is deduced would otherwise be a plain pointer, and so would the template's copies of it.
static void indexArguments(Unit &unit, const Expr *call, const FunctionDecl *callee, ArrayRef<const Expr *> arguments) {
  if (!callee || !callee->isTemplateInstantiation())
    return;
  if (isa<CXXOperatorCallExpr>(call) && isa<CXXMethodDecl>(callee))
    arguments = arguments.drop_front();
  for (auto [parameter, argument] : llvm::zip(callee->parameters(), arguments))
    if (isCounted(unit, parameter->getType()) && parameter->getType()->getAs<SubstTemplateTypeParmType>())
      makeOwner(unit, call, argument, {}, false);
}

static bool holdsOwner(QualType type) {
  type = type.getNonReferenceType();
  const auto *record = dyn_cast_or_null<ClassTemplateSpecializationDecl>(type->getAsCXXRecordDecl());
  return isOwner(type) || (record && anyTypeArgument(record->getTemplateArgs().asArray(), holdsOwner));
}

/// std::async and the like work out a type from what a function returns, which here is a plain pointer.
static void checkDeducedOwners(Unit &unit, const CallExpr *call) {
  const FunctionDecl *callee = call->getDirectCallee();
  const TemplateArgumentList *arguments = callee ? callee->getTemplateSpecializationArgs() : nullptr;
  const auto *method = dyn_cast_or_null<CXXMethodDecl>(callee);
  if (arguments && call->getType()->isRecordType() && holdsOwner(call->getType()) &&
      unit.source.manager.isInSystemHeader(callee->getLocation()) &&
      !anyTypeArgument(arguments->asArray(), holdsOwner) &&
      !(method && holdsOwner(unit.context.getCanonicalTagType(method->getParent()))))
    unit.refuse(call->getExprLoc(), "a library template that deduces an owning pointer from a function's result; "
                                    "return the object in a struct");
}

Text withWriteback(Unit &unit, ArrayRef<const Expr *> arguments, Text call) {
  if (llvm::none_of(arguments, llvm::IsaPred<ObjCIndirectCopyRestoreExpr>))
    return call;
  return unit.text.format("[&]() UB_INLINED -> decltype(auto) { return $0; }()", call);
}

static void indexCall(Unit &unit, const CallExpr *call) {
  ArrayRef<const Expr *> arguments(call->getArgs(), call->getNumArgs());
  indexArguments(unit, call, call->getDirectCallee(), arguments);
  checkDeducedOwners(unit, call);
  checkSharedSignature(unit, call->getDirectCallee(), call->getExprLoc());
  if (llvm::any_of(arguments, llvm::IsaPred<ObjCIndirectCopyRestoreExpr>) &&
      !call->getCallee()->getType()->isBlockPointerType())
    unit.replace(call, "writeback",
                 [&unit, call, arguments] { return withWriteback(unit, arguments, unit.inside(call)); });
}

/// Whether a parameter's name is used where its function has not yet retained it.
static bool precedesBody(const Unit &unit, const VarDecl *variable, const Expr *reference) {
  const auto *function = isa<ParmVarDecl>(variable) ? dyn_cast<FunctionDecl>(variable->getDeclContext()) : nullptr;
  return function && !(isa_and_nonnull<CompoundStmt>(function->getBody()) &&
                       unit.tokens.span(function->getBody()).contains(unit.tokens.span(reference)));
}

static void indexReference(Unit &unit, const Ancestry &ancestry, const Expr *reference, const VarDecl *variable) {
  size_t level = 1;
  while (isa_and_nonnull<ParenExpr>(ancestry.at(level).statement))
    ++level;
  const auto *load = dyn_cast_or_null<ImplicitCastExpr>(ancestry.at(level).statement);
  bool isViewed = isPlainHere(unit, variable, ancestry.region) &&
                  isOwner(unit.context.getBaseElementType(variable->getType())) && !ancestry.isUnevaluated &&
                  !(load && load->getCastKind() == CK_LValueToRValue && !loadsOwner(unit, load, ancestry.region));
  bool isOwnedLater = isa<ParmVarDecl>(variable) && variable->getType()->isDependentType() &&
                      variable->getType()->isPointerType() && !ancestry.isUnevaluated &&
                      ownsWhenInstantiated(unit, variable) && unit.variables.useOf(variable).isAssigned;
  if (isOwnedLater)
    return unit.refuse(reference->getExprLoc(),
                       "a `T *` parameter that holds an object and is assigned; copy it to a local variable");
  if (isViewed && precedesBody(unit, variable, reference))
    unit.replace(reference, "ownership",
                 [&unit, reference] { return unit.text.format("ub::own($0).lvalue()", unit.inside(reference)); });
  else if (isViewed || unit.variables.isByReference(variable) ||
           unit.regions.isCountedByBlock(variable, ancestry.region))
    unit.replace(reference, "variable",
                 [&unit, reference, variable] { return lowerVariable(unit, variable, unit.inside(reference)); });
}

static void indexCast(Unit &unit, const Ancestry &ancestry, const ImplicitCastExpr *cast) {
  const Stmt *holder = ancestry.parent();
  if (!cast->isPartOfExplicitCast() &&
      needsCast(unit, cast,
                isa_and_nonnull<AbstractConditionalOperator, BinaryOperator>(holder) &&
                    !(isa<BinaryOperator>(holder) && llvm::cast<BinaryOperator>(holder)->isAssignmentOp())))
    unit.replace(cast, "conversion", [&unit, cast] { return castTo(unit, cast->getType(), cast->getSubExpr()); });
  else if (lifetimeOf(cast->getSubExpr()->getType()) == Lifetime::Strong && loadsOwner(unit, cast, ancestry.region))
    unit.replace(cast, "ownership", [&unit, cast] { return lowerCast(unit, cast); });
}

/// Bare braces would not survive the macro and the temporaries of a send.
static void indexBracedOperand(Unit &unit, const Ancestry &ancestry, const Expr *operand) {
  size_t level = 1;
  while (isa_and_nonnull<ImplicitCastExpr, MaterializeTemporaryExpr, CXXBindTemporaryExpr, FullExpr>(
      ancestry.at(level).statement))
    ++level;
  Span span = unit.tokens.span(operand);
  if (isa_and_nonnull<ObjCMessageExpr, PseudoObjectExpr>(ancestry.at(level).statement) && !span.empty() &&
      unit.tokens[span.begin].is(tok::l_brace) && !operand->isTypeDependent())
    unit.replace(operand, "braces", [&unit, operand] {
      return unit.text.format("ub::bare<$0>$1", unit.types.declareValue(operand->getType()), unit.inside(operand));
    });
}

void indexValue(Unit &unit, const Ancestry &ancestry, const Expr *expression) {
  const auto *around = dyn_cast_or_null<CallExpr>(ancestry.parent());
  if (!around || around->getCallee() != expression || !around->getDirectCallee())
    checkSharedCallback(unit, expression);
  if (isa<InitListExpr, CXXConstructExpr>(expression))
    indexBracedOperand(unit, ancestry, expression);
  if (const auto *destruction = dyn_cast<CXXPseudoDestructorExpr>(expression);
      destruction && isOwner(destruction->getDestroyedType()))
    return unit.refuse(destruction->getTildeLoc(), "a destructor call on an owning pointer; use std::destroy_at");
  if (const VarDecl *variable = isa<ParenExpr>(expression) ? nullptr : variableIn(expression)) {
    indexReference(unit, ancestry, expression, variable);
  } else if (const auto *cast = dyn_cast<ImplicitCastExpr>(expression)) {
    indexCast(unit, ancestry, cast);
  } else if (const auto *named = dyn_cast<CXXNamedCastExpr>(expression);
             named && named->getType()->isObjCRetainableType() && named->isPRValue()) {
    unit.replace(named, "conversion", [&unit, named] { return castTo(unit, named->getType(), named->getSubExpr()); });
  } else if (const auto *temporary = dyn_cast<MaterializeTemporaryExpr>(expression)) {
    if (isCounted(unit, temporary->getType()) &&
        (isOwner(temporary->getType()) || !temporary->getType().getObjCLifetime()))
      makeOwner(unit, temporary, temporary->getSubExpr(), temporary->getType(), false);
  } else if (const auto *assignment = dyn_cast<BinaryOperator>(expression);
             assignment && assignment->getOpcode() == BO_Assign) {
    if (isOwner(assignment->getType()) && lifetimeOf(assignment->getType()) == Lifetime::Strong)
      makeOwner(unit, assignment, assignment->getRHS(), {}, true);
  } else if (const auto *list = dyn_cast<CXXStdInitializerListExpr>(expression)) {
    const auto *elements = dyn_cast<InitListExpr>(list->getSubExpr()->IgnoreImplicit());
    if (elements && isOwner(unit.context.getBaseElementType(elements->getType())))
      for (const Expr *element : elements->inits())
        makeOwner(unit, list, element, {}, false);
  } else if (const auto *braces = dyn_cast<InitListExpr>(expression)) {
    indexDesignators(unit, braces);
  } else if (const auto *writeback = dyn_cast<ObjCIndirectCopyRestoreExpr>(expression)) {
    unit.replace(writeback, "writeback", [&unit, writeback] {
      const Expr *address = writeback->getSubExpr();
      return unit.text.format("ub::out<$0>($1, $2).address()", unit.types.declare(address->getType()->getPointeeType()),
                              unit.value(address), writeback->shouldCopy() ? "true" : "false");
    });
  } else if (const auto *call = dyn_cast<CallExpr>(expression)) {
    indexCall(unit, call);
  } else if (const auto *construction = dyn_cast<CXXConstructExpr>(expression)) {
    indexArguments(unit, construction, construction->getConstructor(),
                   {construction->getArgs(), construction->getNumArgs()});
  } else if (const auto *allocation = dyn_cast<CXXNewExpr>(expression)) {
    spellOwner(unit, allocation->getAllocatedTypeSourceInfo()->getTypeLoc(), allocation->getAllocatedType());
  } else if (const auto *thrown = dyn_cast<CXXThrowExpr>(expression);
             thrown && thrown->getSubExpr() && thrown->getSubExpr()->getType()->isObjCObjectPointerType()) {
    unit.replace(thrown, "@throw",
                 [&unit, thrown] { return unit.text.format("ub_throw($0)", unit.value(thrown->getSubExpr())); });
  }
}

} // namespace unbracket::cxx

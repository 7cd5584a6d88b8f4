#include "dialect/cxx/Values.h"

#include "analysis/Transfers.h"
#include "dialect/cxx/Extensions.h"
#include "dialect/cxx/SharedSignatures.h"
#include "dialect/cxx/Templates.h"
#include "lower/arc/Ownership.h"
#include "lower/blocks/Call.h"

#include "clang/AST/ExprCXX.h"
#include "clang/AST/ExprObjC.h"

using namespace clang;

namespace unbracket::cxx {

/// Whether the variable's name means the plain pointer that it was declared as.
static bool isPlainHere(const Analyses &facts, const VarDecl *variable, const Region *region) {
  return isStoredPlainly(variable) && !facts.regions.copierOf(variable, region);
}

Text lowerVariable(Emitter &out, const VarDecl *variable, Text name) {
  if (out.facts.variables.isByReference(variable))
    return out.text.format("($0)", out.text.format("*$0", name));
  if (out.facts.regions.isCountedByBlock(variable, out.scope.region))
    return out.text.format("$0.get()", name);
  if (!isPlainHere(out.facts, variable, out.scope.region) ||
      !isOwner(out.context.getBaseElementType(variable->getType())))
    return name;
  return out.text.format("ub::viewed_as<$0>($1)", out.types.declare(variable->getType()), name);
}

Text objectIn(Emitter &out, const VarDecl *variable) {
  Text name = out.text.code(out.names.of(variable));
  if (isPlainHere(out.facts, variable, out.scope.region))
    return name;
  return out.text.format(isOwner(variable->getType()) ? "$0.get()" : "$0", lowerVariable(out, variable, name));
}

static const VarDecl *variableIn(const Expr *place) {
  place = place->IgnoreParens();
  const auto *member = dyn_cast<MemberExpr>(place);
  return member                    ? dyn_cast<VarDecl>(member->getMemberDecl())
         : isa<DeclRefExpr>(place) ? variableNamedBy(place)
                                   : nullptr;
}

static bool loadsOwner(const Analyses &facts, const ImplicitCastExpr *cast, const Region *region) {
  const Expr *place = cast->getSubExpr();
  // Assigning the result of [super init] to self leaves it plain.
  const auto *assignment = dyn_cast<BinaryOperator>(place->IgnoreParens());
  const VarDecl *variable = variableIn(assignment && delegateInitIn(assignment) ? assignment->getLHS() : place);
  return cast->getCastKind() == CK_LValueToRValue && isOwner(place->getType()) &&
         !(variable && lifetimeOf(place->getType()) == Lifetime::Strong && isPlainHere(facts, variable, region));
}

/// Whether C++ would not make an implicit conversion that Objective-C++ does.
static bool needsCast(const TypePrinter &types, const ImplicitCastExpr *cast, bool mustBeExact) {
  QualType from = cast->getSubExpr()->getType(), to = cast->getType();
  if (!cast->isPRValue() || cast->getCastKind() == CK_LValueToRValue || to->isDependentType())
    return false;
  if (cast->getCastKind() == CK_NullToPointer)
    return to->isBlockPointerType();
  bool isPointerPair =
      (from->isAnyPointerType() || from->isBlockPointerType()) && (to->isAnyPointerType() || to->isBlockPointerType());
  if (!isPointerPair || !(losesIdentityInC(from) || losesIdentityInC(to)) ||
      types.declareValue(from.getCanonicalType()) == types.declareValue(to.getCanonicalType()))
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

static Text castTo(Emitter &out, QualType type, const Expr *operand) {
  return out.text.format("(($0)$1)", out.types.declareValue(type), out.primary(operand));
}

Text lowerCast(Emitter &out, const ImplicitCastExpr *cast) {
  const Expr *operand = cast->getSubExpr();
  CastKind kind = cast->getCastKind();
  if (kind == CK_LValueToRValue && lifetimeOf(operand->getType()) == Lifetime::Strong) {
    if (loadsOwner(out.facts, cast, out.scope.region))
      return out.text.format("$0.get()", out.primary(operand));
    return out.edits.isNumbered(operand) && !out.tokens.span(operand).empty() ? nullptr
                                                                              : objectIn(out, variableIn(operand));
  }
  // A template may return the owner that it was given as its argument.
  if (kind == CK_ARCReclaimReturnedObject && callsInstantiation(operand))
    return out.text.format("ub::own($0).get()", out.value(operand));
  return needsCast(out.types, cast, false) ? castTo(out, cast->getType(), operand) : nullptr;
}

/// Renders an operand as an owner. One that is retained already is taken over.
static void makeOwner(Site &site, const void *holder, const Expr *value, QualType owner, bool onlyIfOwned) {
  Span span = site.tokens.span(value);
  if (isa<InitListExpr, ParenListExpr, CXXDefaultArgExpr, ImplicitValueInitExpr>(value->IgnoreImplicit()) ||
      (onlyIfOwned && !isAlreadyOwned(value)) || (onlyIfOwned && callsInstantiation(value->IgnoreImplicit())))
    return;
  site.replace(span, holder, "ownership", [value, owner](Emitter &out) {
    if (!owner.isNull() && lifetimeOf(owner) == Lifetime::Weak)
      return out.text.format("ub::own_weakly($0)", out.value(value));
    if (isAlreadyOwned(value) && !callsInstantiation(value->IgnoreImplicit()))
      return out.text.format("ub::adopt<$0>($1)", out.types.declareValue(value->getType()), takeOwned(out, value));
    return out.text.format("ub::own($0)", out.value(value));
  });
}

static bool isCounted(const Analyses &facts, QualType type) {
  return facts.usesArc && (type->isObjCObjectPointerType() || type->isBlockPointerType()) &&
         !type->isObjCARCImplicitlyUnretainedType();
}

void indexVariable(Site &site, const VarDecl *variable) {
  const Expr *initializer = variable->getInit();
  QualType type = variable->getType();
  if (isa<ParmVarDecl>(variable) || site.facts.variables.isByReference(variable) || variable->isCXXForRangeDecl() ||
      !initializer)
    return;
  if (isa<ImplicitValueInitExpr>(initializer)) {
    if (!isOwner(site.context.getBaseElementType(type)) && variable->hasLocalStorage() && !type->isArrayType())
      site.replaceTokens(site.tokens.span(variable->getLocation()), "ownership",
                         (site.names.of(variable) + " = nullptr").str());
    return;
  }
  bool isDeduced = type->getContainedAutoType() || variable->isInitCapture() ||
                   (variable->getTypeSourceInfo() && variable->getTypeSourceInfo()->getType()->getContainedAutoType());
  if (!isOwner(type)) {
    if (isDeduced && ownsWhenInstantiated(site.facts, variable))
      makeOwner(site, variable, initializer, {}, false);
    return;
  }
  if (!isStoredPlainly(variable)) {
    if (isDeduced || lifetimeOf(type) == Lifetime::Strong)
      makeOwner(site, variable, initializer, type, !isDeduced);
    return;
  }

  const auto *braces = dyn_cast<InitListExpr>(initializer->IgnoreImplicit());
  const Expr *value = braces ? (braces->getNumInits() ? braces->getInit(0) : nullptr) : initializer;
  if (!value || value->isValueDependent() || isa<ObjCStringLiteral>(value->IgnoreParenCasts()) ||
      value->IgnoreParenCasts()->isNullPointerConstant(site.context, Expr::NPC_ValueDependentIsNotNull))
    return;
  if (lifetimeOf(type) == Lifetime::Weak)
    return site.refuse(variable->getLocation(), "a static weak variable with an initializer; assign it instead");
  site.replace(site.tokens.span(value), variable, "ownership", [value](Emitter &out) { return retained(out, value); });
}

/// A parameter whose type is deduced would otherwise be a plain pointer, and so would the template's copies of it.
static void indexArguments(Site &site, const Expr *call, const FunctionDecl *callee, ArrayRef<const Expr *> arguments) {
  if (!callee || !callee->isTemplateInstantiation())
    return;
  if (isa<CXXOperatorCallExpr>(call) && isa<CXXMethodDecl>(callee))
    arguments = arguments.drop_front();
  for (auto [parameter, argument] : llvm::zip(callee->parameters(), arguments))
    if (isCounted(site.facts, parameter->getType()) && parameter->getType()->getAs<SubstTemplateTypeParmType>())
      makeOwner(site, call, argument, {}, false);
}

static bool holdsOwner(QualType type) {
  type = type.getNonReferenceType();
  const auto *record = dyn_cast_or_null<ClassTemplateSpecializationDecl>(type->getAsCXXRecordDecl());
  return isOwner(type) || (record && anyTypeArgument(record->getTemplateArgs().asArray(), holdsOwner));
}

/// std::async and the like work out a type from what a function returns, which here is a plain pointer.
static void checkDeducedOwners(Site &site, const CallExpr *call) {
  const FunctionDecl *callee = call->getDirectCallee();
  const TemplateArgumentList *arguments = callee ? callee->getTemplateSpecializationArgs() : nullptr;
  const auto *method = dyn_cast_or_null<CXXMethodDecl>(callee);
  if (arguments && call->getType()->isRecordType() && holdsOwner(call->getType()) &&
      site.source.manager.isInSystemHeader(callee->getLocation()) &&
      !anyTypeArgument(arguments->asArray(), holdsOwner) &&
      !(method && holdsOwner(site.context.getCanonicalTagType(method->getParent()))))
    site.refuse(call->getExprLoc(), "a library template that deduces an owning pointer from a function's result; "
                                    "return the object in a struct");
}

Text withWriteback(Emitter &out, ArrayRef<const Expr *> arguments, Text call) {
  if (llvm::none_of(arguments, llvm::IsaPred<ObjCIndirectCopyRestoreExpr>))
    return call;
  return out.text.format("[&]() UB_INLINED -> decltype(auto) { return $0; }()", call);
}

/// C leaves the order of arguments open, but Objective-C programs have only ever met clang's, and gcc's is the reverse.
static bool needsOrdering(Site &site, const CallExpr *call) {
  if (site.ancestry.isUnevaluated || !site.facts.effects.of(call).isObjectiveC)
    return false;
  const FunctionDecl *callee = call->getDirectCallee();
  // A lambda's parameters cannot stand in for the arguments of every C++ call.
  if (call->getStmtClass() != Stmt::CallExprClass || call->isInstantiationDependent() || !callee ||
      callee->isTemplateInstantiation() ||
      llvm::any_of(call->arguments(), llvm::IsaPred<CXXDefaultArgExpr, ObjCIndirectCopyRestoreExpr>))
    return false;
  if ((callee->getBuiltinID() && callee->getIdentifier() && callee->getName().starts_with("__")) ||
      site.source.macros.isInSystemMacroBody(site.tokens.find(call->getRParenLoc())))
    return false;
  auto effects =
      llvm::map_to_vector(call->arguments(), [&](const Expr *argument) { return site.facts.effects.of(argument); });
  return llvm::is_contained(needsTemporary(effects), true);
}

static void indexCall(Site &site, const CallExpr *call) {
  ArrayRef<const Expr *> arguments(call->getArgs(), call->getNumArgs());
  indexArguments(site, call, call->getDirectCallee(), arguments);
  checkDeducedOwners(site, call);
  checkSharedSignature(site, call->getDirectCallee(), call->getExprLoc());
  if (llvm::any_of(arguments, llvm::IsaPred<ObjCIndirectCopyRestoreExpr>) &&
      !call->getCallee()->getType()->isBlockPointerType())
    site.replace(call, "writeback",
                 [call, arguments](Emitter &out) { return withWriteback(out, arguments, out.inside(call)); });
  else if (needsOrdering(site, call))
    site.replace(call, "order of arguments", [call](Emitter &out) { return lowerCall(out, call); });
}

/// Whether a parameter's name is used where its function has not yet retained it.
static bool precedesBody(const Tokens &tokens, const VarDecl *variable, const Expr *reference) {
  const auto *function = isa<ParmVarDecl>(variable) ? dyn_cast<FunctionDecl>(variable->getDeclContext()) : nullptr;
  return function && !(isa_and_nonnull<CompoundStmt>(function->getBody()) &&
                       tokens.span(function->getBody()).contains(tokens.span(reference)));
}

static void indexReference(Site &site, const Expr *reference, const VarDecl *variable) {
  size_t level = 1;
  while (isa_and_nonnull<ParenExpr>(site.ancestry.at(level).statement))
    ++level;
  const auto *load = dyn_cast_or_null<ImplicitCastExpr>(site.ancestry.at(level).statement);
  bool isViewed =
      isPlainHere(site.facts, variable, site.ancestry.region) &&
      isOwner(site.context.getBaseElementType(variable->getType())) && !site.ancestry.isUnevaluated &&
      !(load && load->getCastKind() == CK_LValueToRValue && !loadsOwner(site.facts, load, site.ancestry.region));
  bool isOwnedLater = isa<ParmVarDecl>(variable) && variable->getType()->isDependentType() &&
                      variable->getType()->isPointerType() && !site.ancestry.isUnevaluated &&
                      ownsWhenInstantiated(site.facts, variable) && site.facts.variables.useOf(variable).isAssigned;
  if (isOwnedLater)
    return site.refuse(reference->getExprLoc(),
                       "a `T *` parameter that holds an object and is assigned; copy it to a local variable");
  if (isViewed && precedesBody(site.tokens, variable, reference))
    site.replace(reference, "ownership",
                 [reference](Emitter &out) { return out.text.format("ub::own($0).lvalue()", out.inside(reference)); });
  else if (isViewed || site.facts.variables.isByReference(variable) ||
           site.facts.regions.isCountedByBlock(variable, site.ancestry.region))
    site.replace(reference, "variable",
                 [reference, variable](Emitter &out) { return lowerVariable(out, variable, out.inside(reference)); });
}

static void indexCast(Site &site, const ImplicitCastExpr *cast) {
  const Stmt *holder = site.ancestry.parent();
  // In `first ?: second`, an owner that may be the result tests itself.
  if (const auto *choice = dyn_cast_or_null<BinaryConditionalOperator>(site.ancestry.at(2).statement);
      choice && choice->isGLValue() && choice->getCond() == holder)
    return;
  if (!cast->isPartOfExplicitCast() &&
      needsCast(site.types, cast,
                isa_and_nonnull<AbstractConditionalOperator, BinaryOperator>(holder) &&
                    !(isa<BinaryOperator>(holder) && llvm::cast<BinaryOperator>(holder)->isAssignmentOp())))
    site.replace(cast, "conversion", [cast](Emitter &out) { return castTo(out, cast->getType(), cast->getSubExpr()); });
  else if (lifetimeOf(cast->getSubExpr()->getType()) == Lifetime::Strong &&
           loadsOwner(site.facts, cast, site.ancestry.region))
    site.replace(cast, "ownership", [cast](Emitter &out) { return lowerCast(out, cast); });
}

/// Bare braces would not survive the macro and the temporaries of a send.
static void indexBracedOperand(Site &site, const Expr *operand) {
  size_t level = 1;
  while (isa_and_nonnull<ImplicitCastExpr, MaterializeTemporaryExpr, CXXBindTemporaryExpr, FullExpr>(
      site.ancestry.at(level).statement))
    ++level;
  Span span = site.tokens.span(operand);
  if (isa_and_nonnull<ObjCMessageExpr, PseudoObjectExpr>(site.ancestry.at(level).statement) && !span.empty() &&
      site.tokens[span.begin].is(tok::l_brace) && !operand->isTypeDependent())
    site.replace(operand, "braces", [operand](Emitter &out) {
      return out.text.format("ub::bare<$0>$1", out.types.declareValue(operand->getType()), out.inside(operand));
    });
}

void indexValue(Site &site, const Expr *expression) {
  const auto *around = dyn_cast_or_null<CallExpr>(site.ancestry.parent());
  if (!around || around->getCallee() != expression || !around->getDirectCallee())
    checkSharedCallback(site, expression);
  if (isa<InitListExpr, CXXConstructExpr>(expression))
    indexBracedOperand(site, expression);
  if (const auto *destruction = dyn_cast<CXXPseudoDestructorExpr>(expression);
      destruction && isOwner(destruction->getDestroyedType()))
    return site.refuse(destruction->getTildeLoc(), "a destructor call on an owning pointer; use std::destroy_at");
  if (const VarDecl *variable = isa<ParenExpr>(expression) ? nullptr : variableIn(expression)) {
    indexReference(site, expression, variable);
  } else if (const auto *cast = dyn_cast<ImplicitCastExpr>(expression)) {
    indexCast(site, cast);
  } else if (const auto *named = dyn_cast<CXXNamedCastExpr>(expression);
             named && named->getType()->isObjCRetainableType() && named->isPRValue()) {
    site.replace(named, "conversion",
                 [named](Emitter &out) { return castTo(out, named->getType(), named->getSubExpr()); });
  } else if (const auto *temporary = dyn_cast<MaterializeTemporaryExpr>(expression)) {
    if (isCounted(site.facts, temporary->getType()) &&
        (isOwner(temporary->getType()) || !temporary->getType().getObjCLifetime()))
      makeOwner(site, temporary, temporary->getSubExpr(), temporary->getType(), false);
  } else if (const auto *assignment = dyn_cast<BinaryOperator>(expression);
             assignment && assignment->getOpcode() == BO_Assign) {
    // An owner assigns itself.
    if (lifetimeOf(assignment->getLHS()->getType()) == Lifetime::Autoreleasing || delegateInitIn(assignment))
      indexAssignment(site, assignment);
    else if (isOwner(assignment->getType()) && lifetimeOf(assignment->getType()) == Lifetime::Strong)
      makeOwner(site, assignment, assignment->getRHS(), {}, true);
  } else if (const auto *list = dyn_cast<CXXStdInitializerListExpr>(expression)) {
    const auto *elements = dyn_cast<InitListExpr>(list->getSubExpr()->IgnoreImplicit());
    if (elements && isOwner(site.context.getBaseElementType(elements->getType())))
      for (const Expr *element : elements->inits())
        makeOwner(site, list, element, {}, false);
  } else if (const auto *braces = dyn_cast<InitListExpr>(expression)) {
    indexDesignators(site, braces);
  } else if (const auto *writeback = dyn_cast<ObjCIndirectCopyRestoreExpr>(expression)) {
    site.replace(writeback, "writeback", [writeback](Emitter &out) {
      const Expr *address = writeback->getSubExpr();
      return out.text.format("ub::out<$0>($1, $2).address()", out.types.declare(address->getType()->getPointeeType()),
                             out.value(address), writeback->shouldCopy() ? "true" : "false");
    });
  } else if (const auto *call = dyn_cast<CallExpr>(expression)) {
    indexCall(site, call);
  } else if (const auto *send = dyn_cast<ObjCMessageExpr>(expression)) {
    checkSharedSignature(site, send->getMethodDecl(), send->getExprLoc());
  } else if (const auto *construction = dyn_cast<CXXConstructExpr>(expression)) {
    indexArguments(site, construction, construction->getConstructor(),
                   {construction->getArgs(), construction->getNumArgs()});
  } else if (const auto *thrown = dyn_cast<CXXThrowExpr>(expression);
             thrown && thrown->getSubExpr() && thrown->getSubExpr()->getType()->isObjCObjectPointerType()) {
    site.replace(thrown, "@throw",
                 [thrown](Emitter &out) { return out.text.format("ub_throw($0)", out.value(thrown->getSubExpr())); });
  }
}

} // namespace unbracket::cxx

#include "dialect/cxx/Ordering.h"

#include "analysis/MadeNodes.h"
#include "dialect/cxx/OpenOperands.h"

#include "clang/AST/Attr.h"

using namespace clang;

namespace unbracket::cxx {

static const Expr *patternOf(const Expr *operand) {
  const auto *pack = dyn_cast<PackExpansionExpr>(operand);
  return pack ? pack->getPattern() : operand;
}

static bool hasEffects(const Site &site, const Expr *operand) {
  return !site.facts.effects.of(operand).isNone() ||
         llvm::any_of(site.facts.instantiations.of(patternOf(operand)),
                      [&](const Instance &instance) { return !site.facts.effects.of(instance.whole()).isNone(); });
}

template <typename... Kinds> static bool contains(const Stmt *node) {
  if (const auto *unwritten = dyn_cast_or_null<CXXDefaultArgExpr>(node))
    return contains<Kinds...>(unwritten->getExpr());
  return node && !isa<LambdaExpr>(node) && (isa<Kinds...>(node) || llvm::any_of(node->children(), contains<Kinds...>));
}

/// Whether it would mean something else inside a lambda, or end with it.
static bool needsItsPlace(const Stmt *node) {
  return contains<MaterializeTemporaryExpr, CoroutineSuspendExpr, PredefinedExpr, SourceLocExpr>(node);
}

static bool canBeMoved(QualType type) {
  const CXXRecordDecl *record = type->getAsCXXRecordDecl();
  return !record || record->hasSimpleCopyConstructor() ||
         (record->hasSimpleMoveConstructor() && !type.isConstQualified()) ||
         llvm::any_of(record->ctors(), [&](const CXXConstructorDecl *constructor) {
           return !constructor->isDeleted() && constructor->getAccess() == AS_public &&
                  (constructor->isCopyConstructor() || (constructor->isMoveConstructor() && !type.isConstQualified()));
         });
}

/// A default argument stays with its call, where it may ask for its caller's name or hold what the call returns.
static bool canStandInLambda(const Expr *node, const Expr *operand) {
  QualType type = node->getType();
  const bool mayRefer =
      node->isGLValue() || type->isPointerType() || (type->isRecordType() && !type.isDestructedType());
  return !isa<CXXDefaultArgExpr>(operand) ||
         !(contains<SourceLocExpr>(operand) || (mayRefer && contains<MaterializeTemporaryExpr>(operand)));
}

/// Whether the value of an lvalue is taken, and not a reference to it.
static bool isCopied(const Site &site, const Expr *operand) {
  auto copies = [](const Expr *written, const Expr *whole) {
    return written->isGLValue() && whole->isPRValue() && !written->getType()->isArrayType() &&
           !written->getType()->isFunctionType() && !isOwner(written->getType());
  };
  // g++ binds no reference to a packed member.
  if (const auto *member = dyn_cast<MemberExpr>(operand->IgnoreParenImpCasts());
      member && operand->getType().isConstQualified() && operand->getType()->isScalarType() &&
      (member->getMemberDecl()->hasAttr<PackedAttr>() ||
       cast<Decl>(member->getMemberDecl()->getDeclContext())->hasAttr<PackedAttr>()))
    return true;
  if (const auto *temporary = dyn_cast<MaterializeTemporaryExpr>(operand))
    return isCopied(site, temporary->getSubExpr());
  ArrayRef<Instance> instances = site.facts.instantiations.of(operand);
  if (!site.facts.instantiations.asWritten(operand) || instances.empty())
    return !isa<PackExpansionExpr>(operand) && copies(operand->IgnoreUnlessSpelledInSource(), operand) &&
           operand->IgnoreUnlessSpelledInSource()->getType()->isScalarType();
  return llvm::all_of(instances, [&](const Instance &instance) { return copies(instance.written, instance.whole()); });
}

/// The operand's value, with the copy or the conversion that the call would make of it.
static Text valueOf(Emitter &out, const Expr *operand, bool isCopied) {
  if (const auto *unwritten = dyn_cast<CXXDefaultArgExpr>(operand))
    return out.text.format(
        isa<BuiltinType>(operand->getType().getCanonicalType()) && operand->isPRValue() ? "static_cast<$1>($0)" : "$0",
        out.value(writtenDefault(unwritten)), out.types.declareValue(operand->getType().getCanonicalType()));
  Text value = out.operand(operand, Layer::Step);
  if (out.tokens[out.tokens.span(operand).begin].is(tok::l_brace))
    return out.text.format("ub::bare<$0>$1", out.types.declareValue(operand->getType()), value);
  const Expr *written = operand->IgnoreUnlessSpelledInSource();
  if (const Expr *bare = operand->IgnoreImplicit();
      isa<CXXMemberCallExpr>(bare) && implicitOperandOf(bare) && operand->getType()->isArithmeticType())
    return out.text.format("static_cast<$0>($1)", out.types.declareValue(operand->getType()), value);

  if (!operand->getType()->isRecordType() || !isa<CXXConstructExpr>(operand->IgnoreImplicit()) ||
      written == operand->IgnoreImplicit())
    return out.text.format(isCopied ? "ub::copy($0)" : "$0", value);
  if (out.context.hasSameUnqualifiedType(written->getType(), operand->getType()))
    return out.text.format("ub::copy($0)", value);
  return out.text.format("static_cast<$0>($1)", out.types.declareValue(operand->getType()), value);
}

void Ordering::runAhead(Site &site, const Expr *node, Span span, const Operands &all, QualType made) {
  Operands candidates = all, operands;
  keepNeededDefaults(site, candidates);
  // A struct that is made last, and passed by value, is made right in its parameter.
  if (const Expr *last = candidates.empty() ? nullptr : candidates.back();
      last && candidates.size() == all.size() && !isa<CXXDefaultArgExpr>(last) && last->isPRValue() &&
      last->getType()->isRecordType() && !needsItsPlace(last))
    candidates.pop_back();
  if (llvm::any_of(candidates,
                   [](const Expr *operand) { return operand->isPRValue() && !canBeMoved(operand->getType()); }) ||
      !llvm::all_of(all, [&](const Expr *operand) {
        return llvm::is_contained(candidates, operand) || canStandInLambda(node, operand);
      }))
    return;

  SmallVector<std::string> parameters, defaults;
  for (const Expr *operand : candidates) {
    const bool isDefault = isa<CXXDefaultArgExpr>(operand), isPack = isa<PackExpansionExpr>(operand);
    if (!isDefault && (staysInPlace(operand) || !(hasEffects(site, operand) || needsItsPlace(operand))))
      continue;
    // Braces that have no type cannot be passed on.
    if (operand->getType()->isVoidType())
      break;
    const std::string name = "ub_arg" + std::to_string(operands.size() + 1);
    const std::string use = "UB_FORWARD(" + name + (isPack ? ")..." : ")");
    operands.push_back(operand);
    parameters.push_back((isPack ? "auto &&..." : "auto &&") + name);
    if (isDefault)
      defaults.push_back(use);
    else
      pending[operand] = [use](Emitter &out) { return out.text.code(use); };
    if (isPack)
      break;
  }
  if (operands.empty())
    return;
  if (!defaults.empty())
    site.replaceTokens(Span::at(span.end - 1), "order of arguments",
                       (site.tokens[span.end - 2].is(tok::l_paren) ? "" : ", ") + llvm::join(defaults, ", ") + ")");
  const Decl *owner = site.ancestry.at(0).owner;
  const bool captures = isa<FieldDecl>(owner) || (site.ancestry.function() && !isa<ParmVarDecl>(owner));
  const auto copies = llvm::map_to_vector(operands, [&](const Expr *operand) { return isCopied(site, operand); });
  site.replace(
      span, node, "order of arguments",
      [=](Emitter &out) {
        SmallVector<Text> values;
        for (auto [operand, isCopied] : llvm::zip_equal(operands, copies))
          values.push_back(valueOf(out, operand, isCopied));
        Text rest = out.text.format("$0$1", made.isNull() ? "" : "ub::bare<" + out.types.declareValue(made) + ">",
                                    out.inside(span, node, Layer::Discard));
        Text whole =
            out.text.format("ub::in_order{$0}.then([$1]($2) UB_INLINED -> decltype(auto) {\n  return $3;\n})",
                            out.text.join(values, ", "), captures ? "&" : "", llvm::join(parameters, ", "), rest);
        return made.isNull() ? whole : out.text.format("($0)", whole);
      },
      Layer::Discard);
}

static bool bracesChooseAlike(const CXXConstructExpr *construction) {
  const CXXRecordDecl *record = construction->getConstructor()->getParent();
  auto takesList = [](const CXXRecordDecl *each) {
    return llvm::any_of(each->decls(), [](const Decl *member) {
      const auto *constructor = dyn_cast_or_null<CXXConstructorDecl>(member->getAsFunction());
      return constructor && constructor->getNumParams() > 0 &&
             StringRef(constructor->getParamDecl(0)
                           ->getType()
                           .getNonReferenceType()
                           .getCanonicalType()
                           .getUnqualifiedType()
                           .getAsString())
                 .contains("initializer_list<");
    });
  };
  return !takesList(record) && (!record->hasInheritedConstructor() || record->forallBases(std::not_fn(takesList)));
}

/// The type to which a number is converted, where braces might call that narrowing.
static QualType narrowedType(const Expr *argument) {
  QualType to = argument->getType().getCanonicalType().getUnqualifiedType();
  QualType from = argument->IgnoreUnlessSpelledInSource()->getType().getCanonicalType().getUnqualifiedType();
  return isa<BuiltinType>(to) && to->isArithmeticType() && from != to && !isa<CXXDefaultArgExpr>(argument) ? to
                                                                                                           : QualType();
}

bool Ordering::putInBraces(Site &site, SourceRange parentheses, const Operands &written,
                           ArrayRef<const CXXConstructExpr *> constructions) {
  if (!llvm::all_of(constructions, bracesChooseAlike))
    return false;
  site.replaceTokens(site.tokens.span(parentheses.getBegin()), "order of arguments", "{");
  site.replaceTokens(site.tokens.span(parentheses.getEnd()), "order of arguments", "}");
  for (auto [index, operand] : llvm::enumerate(written)) {
    if (isa<PackExpansionExpr>(operand))
      break;
    auto types = llvm::map_to_vector(constructions,
                                     [&](const CXXConstructExpr *each) { return narrowedType(each->getArg(index)); });
    if (llvm::all_equal(types) && !types.front().isNull())
      pending[operand] = [operand, type = types.front()](Emitter &out) {
        return out.text.format("static_cast<$0>($1)", out.types.declare(type), out.operand(operand, Layer::Step));
      };
  }
  return true;
}

void Ordering::indexConstruction(Site &site, const CXXConstructExpr *construction) {
  const SourceRange parentheses = construction->getParenOrBraceRange();
  const Operands operands = operandsOf(construction);
  if (parentheses.isInvalid() || putInBraces(site, parentheses, operands, {construction}))
    return;
  if (isa<CXXTemporaryObjectExpr>(construction))
    runAhead(site, construction, site.tokens.span(construction), operands);
  else if (construction->getConstructionKind() != CXXConstructionKind::NonVirtualBase ||
           construction->getConstructor()->getParent()->hasMoveConstructor())
    runAhead(site, construction, site.tokens.span(parentheses), operands, construction->getType());
}

static bool isLoweredAnyway(const Site &site, const Expr *node) {
  const auto *send = dyn_cast<ObjCMessageExpr>(node);
  const auto *call = dyn_cast<CallExpr>(node);
  const FunctionDecl *callee = call ? call->getDirectCallee() : nullptr;
  return (send && send->getMethodDecl()) || (isa<ArraySubscriptExpr>(node) && !node->isTypeDependent()) ||
         (call && call->getCallee()->getType()->isBlockPointerType() && !call->isInstantiationDependent()) ||
         (callee && callee->getBuiltinID() && callee->getIdentifier() && callee->getName().starts_with("__")) ||
         site.source.macros.isInSystemMacroBody(site.tokens.find(call ? call->getRParenLoc() : node->getExprLoc()));
}

void Ordering::index(Site &site, const Expr *expression) {
  if (const auto found = pending.find(expression); found != pending.end())
    site.replace(site.tokens.span(expression), expression, "order of arguments", found->second, Layer::List);
  if (const Operands changed = operandsOfLateChange(site, expression);
      site.facts.effects.haveVisibleOrder(changed) && !site.ancestry.isUnevaluated)
    return runAhead(site, expression, site.tokens.span(expression), changed);
  Operands operands = operandsOf(expression);
  if (isa<CallExpr>(expression) && expression->isTypeDependent())
    operands.append(sharedDefaults(site.facts.instantiations.of(expression)));
  if (operands.empty() || site.ancestry.isUnevaluated || isLoweredAnyway(site, expression) ||
      isa_and_nonnull<CXXRewrittenBinaryOperator>(site.ancestry.parent()))
    return;

  if (isa<ParenListExpr, CXXUnresolvedConstructExpr>(expression)) {
    const auto constructions = site.facts.instantiations.constructionsAt(expression->getEndLoc());
    const auto *temporary = dyn_cast<CXXUnresolvedConstructExpr>(expression);
    const auto *variable = dyn_cast_or_null<VarDecl>(site.ancestry.at(1).declaration);

    const SourceRange parentheses(temporary ? temporary->getLParenLoc() : expression->getBeginLoc(),
                                  expression->getEndLoc());
    if (llvm::any_of(constructions, [&](const Expr *each) { return hasVisibleOrder(site, each); }) &&
        !putInBraces(site, parentheses, operands, constructions) && (temporary || variable))
      runAhead(site, expression, site.tokens.span(expression), operands, temporary ? QualType() : variable->getType());
    return;
  }
  const bool isVisible =
      !expression->isTypeDependent()
          ? hasVisibleOrder(site, expression)
          : llvm::any_of(site.facts.instantiations.of(expression), [&](const Instance &instance) {
              return hasVisibleOrder(site, isa<PseudoObjectExpr>(instance.written) ? expression : instance.written);
            });
  if (!isVisible)
    return;
  if (const auto *construction = dyn_cast<CXXConstructExpr>(expression))
    return indexConstruction(site, construction);
  if (const auto *call = dyn_cast<CallExpr>(expression);
      call && calleeOf(call) && !calleeOf(call)->IgnoreImplicit()->isImplicitCXXThis())
    operands.insert(operands.begin(), calleeOf(call));
  runAhead(site, expression, site.tokens.span(expression), operands);
}

} // namespace unbracket::cxx

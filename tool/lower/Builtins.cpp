#include "lower/Builtins.h"

#include "lower/Literals.h"
#include "lower/Temporaries.h"

#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace unbracket {

static void indexSelection(Unit &unit, const GenericSelectionExpr *selection) {
  bool isAffected = unit.isCxx() || selection->isTypePredicate() ||
                    losesIdentityInC(selection->getControllingExpr()->getType()) ||
                    llvm::any_of(selection->associations(), [](auto association) {
                      return association.getTypeSourceInfo() && losesIdentityInC(association.getType());
                    });
  if (isAffected && !selection->isResultDependent())
    unit.replace(selection, "generic selection",
                 [&unit, selection] { return unit.text.format("($0)", unit.value(selection->getResultExpr())); });
}

static void indexTypeTrait(Unit &unit, const TypeTraitExpr *trait) {
  if (unit.isCxx())
    return;
  if (trait->getTrait() != BTT_TypeCompatible ||
      llvm::any_of(trait->getArgs(), [](const TypeSourceInfo *type) { return losesIdentityInC(type->getType()); }))
    unit.replaceTokens(unit.tokens.span(trait), "type trait", trait->getBoolValue() ? "1" : "0");
}

static void indexAtomic(Unit &unit, const AtomicExpr *atomic) {
  StringRef operation = atomic->getOpAsString();
  if (!operation.consume_front("__c11_atomic_"))
    return;
  QualType type = atomic->getValueType();
  if (!type->isIntegralOrEnumerationType() && (!type->isAnyPointerType() || operation.starts_with("fetch")))
    return unit.refuse(atomic->getExprLoc(), "this builtin, which gcc lacks; use the macros of <stdatomic.h>");
  unit.replace(atomic, "atomic builtin", [&unit, atomic, operation] {
    Composer &text = unit.text;
    Text pointer = unit.value(atomic->getPtr());
    if (operation == "load")
      return text.format("__atomic_load_n($0, $1)", pointer, unit.value(atomic->getOrder()));
    Text operand = unit.value(atomic->getVal1());
    if (operation == "init")
      return text.format("__atomic_store_n($0, $1, __ATOMIC_RELAXED)", pointer, operand);
    if (atomic->isCmpXChg())
      return text.format("__atomic_compare_exchange_n($0, $1, $2, 0, $3, $4)", pointer, operand,
                         unit.value(atomic->getVal2()), unit.value(atomic->getOrder()),
                         unit.value(atomic->getOrderFail()));
    return text.format("__atomic_$0$1($2, $3, $4)", operation, operation.starts_with("fetch") ? "" : "_n", pointer,
                       operand, unit.value(atomic->getOrder()));
  });
}

static void indexBuiltinCall(Unit &unit, const CallExpr *call) {
  static constexpr std::pair<StringRef, StringRef> Equivalents[] = {
      {"__builtin_debugtrap", "__builtin_trap"},
      {"__builtin_unpredictable", ""},
      {"__builtin_assume", "(void)sizeof"},
      {"__builtin_memcpy_inline", "__builtin_memcpy"},
      {"__builtin_memset_inline", "__builtin_memset"},
      {"__builtin_objc_memmove_collectable", "__builtin_memmove"},
      {"__c11_atomic_thread_fence", "__atomic_thread_fence"},
      {"__c11_atomic_signal_fence", "__atomic_signal_fence"},
  };
  static constexpr StringRef Missing[] = {"__builtin_bitreverse",
                                          "__builtin_rotate",
                                          "__builtin_elementwise_",
                                          "__builtin_reduce_",
                                          "__builtin_os_log_",
                                          "__builtin_dump_struct",
                                          "__builtin_nontemporal_",
                                          "__builtin_addc",
                                          "__builtin_subc",
                                          "__builtin_align_",
                                          "__builtin_is_aligned",
                                          "__builtin_matrix_",
                                          "__builtin_readcyclecounter",
                                          "__builtin_annotation",
                                          "__builtin_clzg",
                                          "__builtin_ctzg",
                                          "__builtin_popcountg"};
  const FunctionDecl *callee = call->getDirectCallee();
  if (!callee || !callee->getBuiltinID() || !callee->getIdentifier())
    return;
  if (callee->getName().ends_with("StringMakeConstantString"))
    unit.replace(call, "literal", [&unit, call] {
      return unit.text.format("((void *)$0)",
                              lowerString(unit, cast<StringLiteral>(call->getArg(0)->IgnoreParenCasts())));
    });
  for (auto [name, equivalent] : Equivalents)
    if (callee->getName() == name)
      unit.replaceTokens(unit.tokens.span(call->getCallee()), "builtin", equivalent.str());
  if (llvm::any_of(Missing, [&](StringRef prefix) { return callee->getName().starts_with(prefix); }))
    unit.refuse(call->getExprLoc(), "'" + callee->getName() + "', which gcc lacks");
}

/// gcc would give the place in the C file.
static void indexPlace(Unit &unit, const SourceLocExpr *place) {
  if (unit.isCxx())
    return; // it may be a default argument, which names each caller
  APValue value = place->EvaluateInContext(unit.context, nullptr);
  unit.replaceTokens(unit.tokens.span(place), "source location",
                     value.isInt()
                         ? llvm::toString(value.getInt(), 10)
                         : quoted(cast<StringLiteral>(value.getLValueBase().get<const Expr *>())->getBytes()));
}

/// glibc's assert must be opened, to name the source's line. Its expansion is cut down to what it does.
static void indexAssertion(Unit &unit, const ParenExpr *whole) {
  const auto *comma = dyn_cast<BinaryOperator>(whole->getSubExpr());
  const auto *body = comma && comma->isCommaOp() ? dyn_cast<StmtExpr>(comma->getRHS()->IgnoreParens()) : nullptr;
  const auto *test = body ? dyn_cast_or_null<IfStmt>(body->getSubStmt()->body_back()) : nullptr;
  const auto *failure = test ? dyn_cast_or_null<CallExpr>(test->getElse()) : nullptr;
  if (!failure || !failure->getDirectCallee() || failure->getDirectCallee()->getNameAsString() != "__assert_fail" ||
      !unit.source.macros.isInSystemMacroBody(unit.tokens.find(whole->getBeginLoc())))
    return;
  unit.replace(whole, "assertion", [&unit, test, failure] {
    auto details = llvm::map_to_vector(failure->arguments(),
                                       [&](const Expr *detail) { return unit.value(detail->IgnoreParenImpCasts()); });
    return unit.text.format("(($0) ? (void)0 : __assert_fail($1))",
                            withTemporaries(unit, test->getCond(), [&] { return unit.value(test->getCond()); }),
                            unit.text.join(details, ", "));
  });
}

static bool readsVariable(const Stmt *node) {
  const auto *reference = dyn_cast<DeclRefExpr>(node);
  if (reference || isa<UnaryExprOrTypeTraitExpr>(node))
    return reference && isa<VarDecl>(reference->getDecl());
  return llvm::any_of(node->children(), [](const Stmt *child) { return child && readsVariable(child); });
}

void foldConstant(Unit &unit, const Expr *expression) {
  const Expr *written = expression->IgnoreImplicit();
  if (unit.isCxx() && (written->isInstantiationDependent() || written->isCXX11ConstantExpr(unit.context)))
    return;
  Expr::EvalResult result;
  if ((written->isIntegerConstantExpr(unit.context) && !readsVariable(written)) ||
      !expression->EvaluateAsInt(result, unit.context))
    return;
  const llvm::APSInt &value = result.Val.getInt();
  Span span = unit.tokens.span(written);
  if (!unit.source.macros.isInSystemMacroBody(span.begin))
    unit.replaceTokens(span, "constant", llvm::toString(value, 10) + (value.isRepresentableByInt64() ? "" : "U"));
}

void indexBuiltin(Unit &unit, const Expr *expression) {
  if (const auto *constant = dyn_cast<ConstantExpr>(expression);
      constant && constant->getType()->isIntegralOrEnumerationType())
    return foldConstant(unit, constant->getSubExpr());
  if (const auto *parentheses = dyn_cast<ParenExpr>(expression); parentheses && parentheses->getBeginLoc().isMacroID())
    return indexAssertion(unit, parentheses);
  if (!isa<GenericSelectionExpr, TypeTraitExpr, AtomicExpr, CallExpr, SourceLocExpr>(expression))
    return;
  const auto *call = dyn_cast<CallExpr>(expression);
  if ((call && !call->getBuiltinCallee()) ||
      unit.source.macros.isInSystemMacroBody(unit.tokens.find(expression->getBeginLoc())))
    return;
  if (call)
    indexBuiltinCall(unit, call);
  else if (const auto *selection = dyn_cast<GenericSelectionExpr>(expression))
    indexSelection(unit, selection);
  else if (const auto *trait = dyn_cast<TypeTraitExpr>(expression))
    indexTypeTrait(unit, trait);
  else if (const auto *atomic = dyn_cast<AtomicExpr>(expression))
    indexAtomic(unit, atomic);
  else
    indexPlace(unit, cast<SourceLocExpr>(expression));
}

} // namespace unbracket

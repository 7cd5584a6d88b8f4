#include "lower/c/Builtins.h"

#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace unbracket {

static void indexSelection(Site &site, const GenericSelectionExpr *selection, bool isAlwaysResolved) {
  bool isAffected = isAlwaysResolved || selection->isTypePredicate() ||
                    losesIdentityInC(selection->getControllingExpr()->getType()) ||
                    llvm::any_of(selection->associations(), [](auto association) {
                      return association.getTypeSourceInfo() && losesIdentityInC(association.getType());
                    });
  if (isAffected && !selection->isResultDependent())
    site.replace(selection, "generic selection",
                 [selection](Emitter &out) { return out.text.format("($0)", out.value(selection->getResultExpr())); });
}

static void indexTypeTrait(Site &site, const TypeTraitExpr *trait) {
  if (trait->getTrait() != BTT_TypeCompatible ||
      llvm::any_of(trait->getArgs(), [](const TypeSourceInfo *type) { return losesIdentityInC(type->getType()); }))
    site.replaceTokens(site.tokens.span(trait), "type trait", trait->getBoolValue() ? "1" : "0");
}

static void indexAtomic(Site &site, const AtomicExpr *atomic) {
  StringRef operation = atomic->getOpAsString();
  if (!operation.consume_front("__c11_atomic_"))
    return;
  QualType type = atomic->getValueType();
  if (!type->isIntegralOrEnumerationType() && (!type->isAnyPointerType() || operation.starts_with("fetch")))
    return site.refuse(atomic->getExprLoc(), "this builtin, which gcc lacks; use the macros of <stdatomic.h>");
  site.replace(atomic, "atomic builtin", [atomic, operation](Emitter &out) {
    Composer &text = out.text;
    Text pointer = out.value(atomic->getPtr());
    if (operation == "load")
      return text.format("__atomic_load_n($0, $1)", pointer, out.value(atomic->getOrder()));
    Text operand = out.value(atomic->getVal1());
    if (operation == "init")
      return text.format("__atomic_store_n($0, $1, __ATOMIC_RELAXED)", pointer, operand);
    if (atomic->isCmpXChg())
      return text.format("__atomic_compare_exchange_n($0, $1, $2, 0, $3, $4)", pointer, operand,
                         out.value(atomic->getVal2()), out.value(atomic->getOrder()),
                         out.value(atomic->getOrderFail()));
    return text.format("__atomic_$0$1($2, $3, $4)", operation, operation.starts_with("fetch") ? "" : "_n", pointer,
                       operand, out.value(atomic->getOrder()));
  });
}

static void indexBuiltinCall(Site &site, const CallExpr *call) {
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
  for (auto [name, equivalent] : Equivalents)
    if (callee->getName() == name)
      site.replaceTokens(site.tokens.span(call->getCallee()), "builtin", equivalent.str());
  if (llvm::any_of(Missing, [&](StringRef prefix) { return callee->getName().starts_with(prefix); }))
    site.refuse(call->getExprLoc(), "'" + callee->getName() + "', which gcc lacks");
}

/// gcc would give the place in the C file.
static void indexPlace(Site &site, const SourceLocExpr *place) {
  APValue value = place->EvaluateInContext(site.context, nullptr);
  site.replaceTokens(site.tokens.span(place), "source location",
                     value.isInt()
                         ? llvm::toString(value.getInt(), 10)
                         : quoted(cast<StringLiteral>(value.getLValueBase().get<const Expr *>())->getBytes()));
}

/// glibc's assert must be opened, to name the source's line. Its expansion is cut down to what it does.
static void indexAssertion(Site &site, const ParenExpr *whole) {
  const auto *comma = dyn_cast<BinaryOperator>(whole->getSubExpr());
  const auto *body = comma && comma->isCommaOp() ? dyn_cast<StmtExpr>(comma->getRHS()->IgnoreParens()) : nullptr;
  const auto *test = body ? dyn_cast_or_null<IfStmt>(body->getSubStmt()->body_back()) : nullptr;
  const auto *failure = test ? dyn_cast_or_null<CallExpr>(test->getElse()) : nullptr;
  if (!failure || !failure->getDirectCallee() || failure->getDirectCallee()->getNameAsString() != "__assert_fail" ||
      !site.source.macros.isInSystemMacroBody(site.tokens.find(whole->getBeginLoc())))
    return;
  site.replace(whole, "assertion", [test, failure](Emitter &out) {
    auto details = llvm::map_to_vector(failure->arguments(),
                                       [&](const Expr *detail) { return out.value(detail->IgnoreParenImpCasts()); });
    return out.text.format("(($0) ? (void)0 : __assert_fail($1))", out.value(test->getCond()),
                           out.text.join(details, ", "));
  });
}

void indexBuiltin(Site &site, const Expr *expression, bool resolvesSelections) {
  if (const auto *parentheses = dyn_cast<ParenExpr>(expression); parentheses && parentheses->getBeginLoc().isMacroID())
    return indexAssertion(site, parentheses);
  if (!isa<GenericSelectionExpr, AtomicExpr, CallExpr>(expression))
    return;
  const auto *call = dyn_cast<CallExpr>(expression);
  if ((call && !call->getBuiltinCallee()) ||
      site.source.macros.isInSystemMacroBody(site.tokens.find(expression->getBeginLoc())))
    return;
  if (call)
    indexBuiltinCall(site, call);
  else if (const auto *selection = dyn_cast<GenericSelectionExpr>(expression))
    indexSelection(site, selection, resolvesSelections);
  else
    indexAtomic(site, cast<AtomicExpr>(expression));
}

void indexBuiltinOfC(Site &site, const Expr *expression) {
  if (!isa<TypeTraitExpr, SourceLocExpr>(expression) ||
      site.source.macros.isInSystemMacroBody(site.tokens.find(expression->getBeginLoc())))
    return;
  if (const auto *trait = dyn_cast<TypeTraitExpr>(expression))
    indexTypeTrait(site, trait);
  else
    indexPlace(site, cast<SourceLocExpr>(expression));
}

} // namespace unbracket

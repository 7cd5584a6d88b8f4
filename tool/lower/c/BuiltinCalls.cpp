#include "lower/c/BuiltinCalls.h"

#include "lower/c/Atomics.h"
#include "lower/c/Casts.h"
#include "lower/c/Fate.h"
#include "lower/c/KnownBuiltins.h"

#include "llvm/ADT/StringMap.h"

using namespace clang;

namespace unbracket {

/// The function that takes the same arguments. Those that start with ub_ are in abi/builtins.h.
static StringRef equivalentOf(StringRef name) {
  static const llvm::StringMap<StringRef> Equivalents = {
      {"__builtin_addcb", "ub_add_carry_char"},
      {"__builtin_addcs", "ub_add_carry_short"},
      {"__builtin_addc", "ub_add_carry_int"},
      {"__builtin_addcl", "ub_add_carry_long"},
      {"__builtin_addcll", "ub_add_carry_long_long"},
      {"__builtin_subcb", "ub_subtract_borrow_char"},
      {"__builtin_subcs", "ub_subtract_borrow_short"},
      {"__builtin_subc", "ub_subtract_borrow_int"},
      {"__builtin_subcl", "ub_subtract_borrow_long"},
      {"__builtin_subcll", "ub_subtract_borrow_long_long"},
      {"__builtin_bitreverse8", "ub_reverse_bits8"},
      {"__builtin_bitreverse16", "ub_reverse_bits16"},
      {"__builtin_bitreverse32", "ub_reverse_bits32"},
      {"__builtin_bitreverse64", "ub_reverse_bits64"},
      {"__builtin_rotateleft8", "ub_rotate_left8"},
      {"__builtin_rotateleft16", "ub_rotate_left16"},
      {"__builtin_rotateleft32", "ub_rotate_left32"},
      {"__builtin_rotateleft64", "ub_rotate_left64"},
      {"__builtin_rotateright8", "ub_rotate_right8"},
      {"__builtin_rotateright16", "ub_rotate_right16"},
      {"__builtin_rotateright32", "ub_rotate_right32"},
      {"__builtin_rotateright64", "ub_rotate_right64"},
      {"__builtin_debugtrap", "UB_DEBUG_TRAP"},
      {"__builtin_readcyclecounter", "UB_CYCLE_COUNT"},
      {"__builtin_memcpy_inline", "__builtin_memcpy"},
      {"__builtin_memset_inline", "__builtin_memset"},
      {"__builtin_objc_memmove_collectable", "__builtin_memmove"},
      {"__builtin_operator_new", "::operator new"},
      {"__builtin_operator_delete", "::operator delete"},
      {"__builtin_stdarg_start", "__builtin_va_start"},
      {"__c11_atomic_thread_fence", "__atomic_thread_fence"},
      {"__c11_atomic_signal_fence", "__atomic_signal_fence"},
  };
  return Equivalents.lookup(name);
}

/// $0 and $1 are the arguments, $2 is the type of the first, and $3 the unsigned type of that size.
static StringRef patternFor(StringRef name, const CallExpr *call) {
  static const llvm::StringMap<StringRef> ForAnyType = {
      {"__builtin_annotation", "$0"},
      {"__builtin_assume", "((void)sizeof !$0)"},
      {"__builtin_assume_dereferenceable", "((void)$0, (void)$1)"},
      {"__builtin_assume_separate_storage", "((void)$0, (void)$1)"},
      {"__builtin_clzs", "(__builtin_clz((unsigned short)$0) - 16)"},
      {"__builtin_ctzs", "__builtin_ctz((unsigned short)$0)"},
      {"__builtin_issubnormal", "__builtin_fpclassify(0, 0, 0, 1, 0, $0)"},
      {"__builtin_iszero", "($0 == 0)"},
      {"__builtin_nontemporal_load", "(*$0)"},
      {"__builtin_nontemporal_store", "((void)(*$1 = $0))"},
      {"__builtin_unpredictable", "((long)$0)"},
      {"__builtin_verbose_trap", "__builtin_trap()"},
      {"__c11_atomic_is_lock_free", "__atomic_is_lock_free($0, 0)"},
  };
  static const llvm::StringMap<StringRef> ForWords = {
      {"__builtin_align_down", "UB_ALIGN_DOWN($2, $3, $0, $1)"},
      {"__builtin_align_up", "UB_ALIGN_UP($2, $3, $0, $1)"},
      {"__builtin_is_aligned", "UB_IS_ALIGNED($3, $0, $1)"},
      {"__builtin_bswapg", "(($2)(__builtin_bswap64($0) >> (64 - 8 * sizeof($2))))"},
      {"__builtin_clzg", "ub_leading_zeros($0, 8 * sizeof($2), $1)"},
      {"__builtin_ctzg", "ub_trailing_zeros($0, $1)"},
      {"__builtin_popcountg", "__builtin_popcountll($0)"},
  };
  if (StringRef pattern = ForAnyType.lookup(name); !pattern.empty() || call->getNumArgs() == 0)
    return pattern;
  QualType type = call->getArg(0)->getType();
  bool isWord = type->isPointerType() || (type->isIntegerType() && !type->isBitIntType() && !type->isDependentType() &&
                                          call->getDirectCallee()->getASTContext().getTypeSize(type) <= 64);
  return isWord ? ForWords.lookup(name) : "";
}

static Text fill(Emitter &out, StringRef pattern, const CallExpr *call) {
  auto argument = [&](unsigned index) {
    return index < call->getNumArgs() ? out.primary(call->getArg(index)) : out.text.code("0");
  };
  if (!pattern.contains("$2") && !pattern.contains("$3"))
    return out.text.format(pattern, argument(0), argument(1));
  QualType type = call->getArg(0)->getType();
  QualType word = out.context.getIntTypeForBitwidth(out.context.getTypeSize(type), /*Signed=*/false);
  return out.text.format(pattern, argument(0), argument(1), TypePrinter::withoutCommas(out.types.declareValue(type)),
                         out.types.declare(word));
}

static bool readsVariable(const Stmt *node) {
  const auto *reference = dyn_cast<DeclRefExpr>(node);
  return (reference && isa<VarDecl>(reference->getDecl())) ||
         llvm::any_of(node->children(), [](const Stmt *child) { return child && readsVariable(child); });
}

/// Of the builtins that both have, those whose answers differ in C.
static void indexAnswer(Site &site, const CallExpr *call, StringRef name) {
  if (name == "__builtin_classify_type") {
    spellValue(site, call);
  } else if (name == "__builtin_constant_p") {
    // Unless it optimises, gcc does not look into a const variable.
    bool isConstant = false;
    if (readsVariable(call) && call->EvaluateAsBooleanCondition(isConstant, site.context) && isConstant)
      spellValue(site, call);
  }
}

/// gcc leaves the sign in its bit, which a BOOL then loses.
static void indexSignBit(Site &site, const CallExpr *call, StringRef name) {
  if (fateOf(site.ancestry) != Fate::Tested)
    site.replace(call, "builtin", [call, name](Emitter &out) {
      return out.text.format("($0($1) != 0)", name, out.value(call->getArg(0)));
    });
}

void indexBuiltinCall(Site &site, const CallExpr *call) {
  const FunctionDecl *callee = call->getDirectCallee();
  if (!callee || !callee->getBuiltinID() || !callee->getIdentifier())
    return;
  StringRef name = callee->getName();
  bool isC = !site.context.getLangOpts().CPlusPlus;
  if (isC && name.starts_with("__builtin_signbit"))
    return indexSignBit(site, call, name);
  if (isFromSystemMacro(site, call) || indexSyncBuiltin(site, call))
    return;
  if (agreesWithGcc(callee))
    return isC ? indexAnswer(site, call, name) : void();
  // What stands in for it may be no constant expression.
  if (call->getType()->isIntegerType() && spellValue(site, call))
    return;
  if (StringRef equivalent = equivalentOf(name); !equivalent.empty())
    site.replaceTokens(site.tokens.span(call->getCallee()), "builtin", equivalent.str());
  else if (StringRef pattern = patternFor(name, call); !pattern.empty())
    site.replace(call, "builtin", [call, pattern](Emitter &out) { return fill(out, pattern, call); });
  else
    site.refuse(call->getExprLoc(), "'" + name + "', which gcc lacks");
}

} // namespace unbracket

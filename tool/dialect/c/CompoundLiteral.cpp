#include "dialect/c/CompoundLiteral.h"

#include "analysis/Lifetime.h"
#include "lower/arc/Aggregates.h"

#include "clang/AST/ExprObjC.h"

using namespace clang;

namespace unbracket {

/// Whether braces of our own may stand between the literal and its block: those of steps, or of a portable send.
static bool mayBeEnclosed(const Site &site, const CompoundLiteralExpr *literal) {
  for (const Ancestry::Level &level : site.ancestry.outwards()) {
    if (!isa_and_nonnull<Expr>(level.statement))
      break;
    if (isa<ObjCMessageExpr, PseudoObjectExpr, ObjCBoxedExpr>(level.statement))
      return true;
  }
  return site.facts.steps.isAmongSteps(literal);
}

static Text lowerStored(Emitter &out, const CompoundLiteralExpr *literal, bool owns, bool mayRepeat) {
  if (!owns && !out.scope.isEnclosed)
    return out.inside(literal);
  Composer &text = out.text;
  Qualifiers ignored;
  StringRef name = out.names.freshLocal("literal");
  QualType type = literal->getType();
  std::string declaration = out.types.declare(out.context.getUnqualifiedArrayType(type, ignored), name);
  Text stored = text.format("UB_STORED($0, $1)", name, out.inside(literal));
  if (!owns) {
    out.scope.prelude->statements.push_back(text.format("$0;", declaration));
    return stored;
  }
  StringRef destroy = destructorOf(out, type);
  out.scope.prelude->statements.push_back(text.format("UB_AT_EXIT($0) $1 = {0};", destroy, declaration));
  out.scope.prelude->hasCleanup = true;
  Text address = text.format("&$0", name);
  return text.format("(*($0))",
                     text.join({mayRepeat ? text.format("$0($1)", destroy, address) : nullptr,
                                text.format("(void)$0", stored), settle(out, type, text.code(name)), address},
                               ", "));
}

void indexCompoundLiteral(Site &site, const CompoundLiteralExpr *literal) {
  size_t level = 1;
  while (isa_and_nonnull<ParenExpr>(site.ancestry.at(level).statement))
    ++level;
  const auto *load = dyn_cast_or_null<ImplicitCastExpr>(site.ancestry.at(level).statement);
  bool isLoaded =
      load ? load->getCastKind() == CK_LValueToRValue
           : isa_and_nonnull<PseudoObjectExpr>(site.ancestry.at(level).statement) && !literal->getType()->isArrayType();
  bool owns = literal->getType().isDestructedType();
  bool givesUpValue = isLoaded && (!owns || literal->getType()->isRecordType());
  if (literal->getLParenLoc().isInvalid() || literal->isFileScope() || site.ancestry.isUnevaluated ||
      site.ancestry.isInStaticInitializer() || givesUpValue || !(owns || mayBeEnclosed(site, literal)))
    return;
  bool mayRepeat = site.reservePrelude();
  site.replace(literal, "compound literal",
               [literal, owns, mayRepeat](Emitter &out) { return lowerStored(out, literal, owns, mayRepeat); });
}

} // namespace unbracket

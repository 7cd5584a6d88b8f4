#include "lower/CompoundLiteral.h"

#include "lower/Aggregates.h"
#include "lower/ByReference.h"
#include "lower/Sequence.h"
#include "model/Lifetime.h"

#include "clang/AST/ExprObjC.h"

using namespace clang;

namespace unbracket {

/// Whether a lowering around the current node may put it inside a statement expression.
static bool mayBeEnclosed(Unit &unit, const Ancestry &ancestry) {
  for (const Ancestry::Step &step : ancestry.outwards()) {
    if (!isa_and_nonnull<Expr>(step.statement))
      return false;
    const auto *call = dyn_cast<CallExpr>(step.statement);
    const auto *binary = dyn_cast<BinaryOperator>(step.statement);
    if (isa<ObjCMessageExpr, PseudoObjectExpr, ExprWithCleanups, ObjCBoxedExpr, ObjCDictionaryLiteral>(
            step.statement) ||
        (call && (unit.effects.of(call).isObjectiveC ||
                  llvm::any_of(call->arguments(), llvm::IsaPred<ObjCIndirectCopyRestoreExpr>))) ||
        (binary && binary->isAssignmentOp() && isInByReferenceVariable(unit, binary->getLHS())))
      return true;
  }
  return false;
}

static Text lowerStored(Unit &unit, const CompoundLiteralExpr *literal, bool owns, bool mayRepeat) {
  if (!owns && unit.currentStatement.openScopes == 0)
    return unit.inside(literal);
  Composer &text = unit.text;
  Qualifiers ignored;
  StringRef name = unit.names.freshLocal("literal");
  QualType type = literal->getType();
  std::string declaration = unit.types.declare(unit.context.getUnqualifiedArrayType(type, ignored), name);
  Text stored = text.format("UB_STORED($0, $1)", name, unit.inside(literal));
  if (!owns) {
    unit.currentStatement.storage.push_back(text.format("$0;", declaration));
    return stored;
  }
  StringRef destroy = destructorOf(unit, type);
  unit.currentStatement.storage.push_back(text.format("UB_AT_EXIT($0) $1 = {0};", destroy, declaration));
  unit.currentStatement.storageHasCleanup = true;
  Text address = text.format("&$0", name);
  return text.format("(*($0))",
                     text.join({mayRepeat ? text.format("$0($1)", destroy, address) : nullptr,
                                text.format("(void)$0", stored), settle(unit, type, text.code(name)), address},
                               ", "));
}

void indexCompoundLiteral(Unit &unit, const Ancestry &ancestry, const CompoundLiteralExpr *literal) {
  size_t level = 1;
  while (isa_and_nonnull<ParenExpr>(ancestry.at(level).statement))
    ++level;
  const auto *load = dyn_cast_or_null<ImplicitCastExpr>(ancestry.at(level).statement);
  bool isLoaded =
      load ? load->getCastKind() == CK_LValueToRValue
           : isa_and_nonnull<PseudoObjectExpr>(ancestry.at(level).statement) && !literal->getType()->isArrayType();
  bool owns = literal->getType().isDestructedType();
  bool givesUpValue = isLoaded && (!owns || literal->getType()->isRecordType());
  if (unit.isCxx() || literal->getLParenLoc().isInvalid() || literal->isFileScope() || ancestry.isUnevaluated ||
      ancestry.isInStaticInitializer() || givesUpValue || !(owns || mayBeEnclosed(unit, ancestry)))
    return;
  bool mayRepeat = reserveStorage(unit, ancestry);
  unit.replace(literal, "compound literal",
               [&unit, literal, owns, mayRepeat] { return lowerStored(unit, literal, owns, mayRepeat); });
}

} // namespace unbracket

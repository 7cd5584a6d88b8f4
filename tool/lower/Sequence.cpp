#include "lower/Sequence.h"

#include "clang/AST/ExprObjC.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace unbracket {

Sequence::~Sequence() { unit.currentStatement.openScopes -= isOpen; }

void Sequence::open() {
  unit.currentStatement.openScopes += !isOpen;
  isOpen = true;
}

Text Sequence::keep(QualType type, const Twine &name, const Writer &value) {
  open();
  StringRef variable = unit.names.local(name);
  add(unit.text.format("$0 = $1;", unit.types.declareValue(type, variable), value()));
  return unit.text.code(variable);
}

void Sequence::add(Text statement) {
  open();
  statements.push_back(statement);
}

Text Sequence::finish(Text value) {
  if (statements.empty())
    return value;
  return unit.text.format("({\n  $0\n  $1\n})", unit.text.lines(statements),
                          value ? unit.text.format("$0;", value) : nullptr);
}

static bool isRepeatable(Unit &unit, const Expr *expression) {
  for (expression = expression->IgnoreParens(); const auto *cast = dyn_cast<CastExpr>(expression);
       expression = cast->getSubExpr()->IgnoreParens())
    if (!llvm::is_contained({CK_LValueToRValue, CK_BitCast, CK_NoOp, CK_IntegralCast}, cast->getCastKind()))
      return false;
  if (const auto *opaque = dyn_cast<OpaqueValueExpr>(expression))
    return unit.effects.of(opaque).isNone() || isRepeatable(unit, opaque->getSourceExpr());
  QualType type = expression->getType();
  return isa<DeclRefExpr, IntegerLiteral, FloatingLiteral>(expression) && !type.isVolatileQualified() &&
         type.getObjCLifetime() != Qualifiers::OCL_Weak && !(type->isRecordType() && type.isDestructedType());
}

Operand Operand::of(Unit &unit, const Expr *expression, QualType type) {
  return {type, unit.effects.of(expression), [&unit, expression] { return unit.value(expression); },
          unbracket::isRepeatable(unit, expression), NoIndex};
}

Operand Operand::fixed(QualType type, Text text) {
  return {type, {}, [text] { return text; }, true, NoIndex};
}

SmallVector<Text> evaluateInOrder(Sequence &sequence, ArrayRef<Operand> operands, StringRef nameOfFirst,
                                  bool firstIsRepeated, bool effectsFirst) {
  SmallVector<bool> isKept =
      needsTemporary(llvm::map_to_vector(operands, [](const Operand &operand) { return operand.effects; }));
  isKept[0] |= firstIsRepeated && !operands[0].isRepeatable;
  for (auto [index, operand] : llvm::enumerate(operands))
    isKept[index] |= effectsFirst && operand.effects.writes();
  if (llvm::is_contained(isKept, true))
    sequence.open();

  SmallVector<Text> texts;
  for (auto [index, operand] : llvm::enumerate(operands))
    texts.push_back(
        isKept[index]
            ? sequence.keep(operand.type, index == 0 ? nameOfFirst.str() : "arg" + std::to_string(index), operand.write)
            : operand.write());
  return texts;
}

static Text withStorage(Unit &unit, const Stmt *statement, const Stmt *holder) {
  llvm::SaveAndRestore state(unit.currentStatement, {});
  Text rendered = unit.inside(unit.spanOfStatement(statement), statement, Unit::StatementLayer);
  Text storage = unit.text.lines(unit.currentStatement.storage);
  if (!storage)
    return rendered;
  // The storage lasts as long as the enclosing block, but a jump may pass any statement that C makes a block itself.
  if (isa<Expr, DeclStmt>(statement) && isa<CompoundStmt>(holder))
    return unit.text.lines({storage, rendered});
  if (isa<Expr, DeclStmt>(statement) && isa<LabelStmt, SwitchCase>(holder))
    return unit.text.format(";\n$0\n$1", storage, rendered);
  return unit.text.format("{\n  $0\n  $1\n}", storage, rendered);
}

void reserveStorage(Unit &unit, const Ancestry &ancestry) {
  for (size_t level = 0;
       ancestry.at(level).statement || ancestry.at(level + 1).statement || ancestry.at(level).declaration; ++level) {
    const Stmt *statement = ancestry.at(level).statement;
    if (!ancestry.isStatement(level))
      continue;
    // Adding to a statement inside the C library's macro would open it.
    const Stmt *holder = ancestry.at(level + 1).statement;
    if (unit.source.macros.isInSystemMacroBody(unit.tokens.find(holder->getBeginLoc())))
      continue;
    // A label that is the whole body of an `if` or a loop has room for one statement only.
    size_t outer = level + 1;
    while (isa<LabelStmt, SwitchCase>(ancestry.at(outer).statement))
      ++outer;
    if (!isa<CompoundStmt>(ancestry.at(outer).statement))
      holder = ancestry.at(outer).statement;
    if (unit.statementsWithStorage.insert(statement).second)
      unit.replace(
          unit.spanOfStatement(statement), statement, "storage",
          [&unit, statement, holder] { return withStorage(unit, statement, holder); }, Unit::StatementLayer);
    return;
  }
}

/// Whether a lowering around the current node may put it inside a statement expression.
static bool mayBeEnclosed(const Ancestry &ancestry) {
  for (const Ancestry::Step &step : ancestry.outwards()) {
    if (!isa_and_nonnull<Expr>(step.statement))
      return false;
    const auto *call = dyn_cast<CallExpr>(step.statement);
    if (isa<ObjCMessageExpr, PseudoObjectExpr, ExprWithCleanups, ObjCBoxedExpr>(step.statement) ||
        (call && call->getCallee()->getType()->isBlockPointerType()))
      return true;
  }
  return false;
}

// A compound literal lives to the end of its block, but our statement expression would be that block.
void indexCompoundLiteral(Unit &unit, const Ancestry &ancestry, const CompoundLiteralExpr *literal) {
  const auto *load = dyn_cast_or_null<ImplicitCastExpr>(ancestry.parent());
  bool isLoaded = load ? load->getCastKind() == CK_LValueToRValue
                       : isa_and_nonnull<PseudoObjectExpr>(ancestry.parent()) && !literal->getType()->isArrayType();
  if (literal->isFileScope() || ancestry.isUnevaluated || isLoaded || !mayBeEnclosed(ancestry))
    return;
  reserveStorage(unit, ancestry);
  unit.replace(literal, "compound literal", [&unit, literal] {
    if (unit.currentStatement.openScopes == 0)
      return unit.inside(literal);
    Qualifiers ignored;
    StringRef name = unit.names.freshLocal("literal");
    QualType type = unit.context.getUnqualifiedArrayType(literal->getType(), ignored);
    unit.currentStatement.storage.push_back(unit.text.format("$0;", unit.types.declare(type, name)));
    return unit.text.format("UB_STORED($0, $1)", name, unit.inside(literal));
  });
}

} // namespace unbracket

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

static bool startsWithBrace(Text text) {
  while (text && text->kind == Fragment::Group)
    text = *llvm::find_if(text->children, [](Text child) { return child != nullptr; });
  return text && text->text.starts_with("{");
}

Text Sequence::pass(Level &level, QualType type, StringRef name, Text value) {
  Composer &text = unit.text;
  if (type->isDependentType() || type->isFunctionType() ||
      (type->getAsCXXRecordDecl() && type->getAsCXXRecordDecl()->isLambda())) {
    level.values.push_back(value);
    level.parameters.push_back(("auto &&" + name).str());
    return text.format("static_cast<decltype($0)>($0)", name);
  }
  // The cast makes the copy that the call would, at this point in the order.
  std::string spelled = unit.types.declareValue(type);
  level.values.push_back(
      text.format(startsWithBrace(value) ? "ub::bare<$0>$1" : "static_cast<$0>($1)", spelled, value));
  bool isMoved = type->isRecordType() || type->isRValueReferenceType();
  level.parameters.push_back(unit.types.declareValue(type, (type->isRecordType() ? "&&" : "") + name.str()));
  return text.format(isMoved && level.isCall ? "ub::pass($0)" : "$0", name);
}

SmallVector<Text> Sequence::keepAll(ArrayRef<Operand> operands, StringRef nameOfFirst) {
  Level level{{}, {}, true};
  SmallVector<Text> texts;
  for (auto [index, operand] : llvm::enumerate(operands)) {
    StringRef name = unit.names.local(index == 0 ? nameOfFirst.str() : "arg" + std::to_string(index));
    texts.push_back(operand.isLiteral ? operand.write() : pass(level, operand.type, name, operand.write()));
  }
  levels.push_back(std::move(level));
  return texts;
}

Text Sequence::keep(QualType type, const Twine &name, const Writer &value) {
  open();
  StringRef variable = unit.names.local(name);
  if (unit.isCxx()) {
    Text written = value();
    return pass(levels.emplace_back(), type, variable, written);
  }
  add(unit.text.format("$0 = $1;", unit.types.declareValue(type, variable), value()));
  return unit.text.code(variable);
}

void Sequence::add(Text statement) {
  open();
  statements.push_back(statement);
}

Text Sequence::finish(Text value) {
  if (isEmpty())
    return value;
  if (unit.isCxx()) {
    Text body = unit.text.format("$0\nreturn $1;", unit.text.lines(statements), value);
    if (levels.empty())
      return unit.text.format("[&]() UB_INLINED {\n  $0\n}()", body);
    for (const Level &level : llvm::reverse(levels)) {
      value = unit.text.format("ub::in_order{$0}.then([$1]($2) UB_INLINED $3 {\n  $4\n})",
                               unit.text.join(level.values, ", "), level.isCall ? "" : "&",
                               llvm::join(level.parameters, ", "), level.isCall ? "-> decltype(auto)" : "", body);
      body = unit.text.format("return $0;", value);
    }
    return value;
  }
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

static bool mayHaveBareComma(const Stmt *node) {
  if (!node || isa<ParenExpr, StmtExpr, ObjCMessageExpr, PseudoObjectExpr, ObjCArrayLiteral, ObjCDictionaryLiteral,
                   ObjCBoxedExpr, BlockExpr>(node))
    return false;
  if (const auto *opaque = dyn_cast<OpaqueValueExpr>(node))
    return mayHaveBareComma(opaque->getSourceExpr());
  if (const auto *call = dyn_cast<CallExpr>(node))
    return mayHaveBareComma(call->getCallee());
  const auto *binary = dyn_cast<BinaryOperator>(node);
  return isa<InitListExpr>(node) || (binary && binary->isCommaOp()) || llvm::any_of(node->children(), mayHaveBareComma);
}

Operand Operand::of(Unit &unit, const Expr *expression, QualType type) {
  Operand operand;
  operand.type = type;
  operand.effects = unit.effects.of(expression);
  operand.write = [&unit, expression] { return unit.value(expression); };
  operand.isRepeatable = unbracket::isRepeatable(unit, expression);
  const Expr *bare = expression->IgnoreParenImpCasts();
  operand.isLiteral = isa<IntegerLiteral, FloatingLiteral, StringLiteral, ObjCSelectorExpr>(bare) ||
                      (isa<DeclRefExpr>(bare) && isa<FunctionDecl>(cast<DeclRefExpr>(bare)->getDecl()));
  operand.hasBareComma = mayHaveBareComma(expression);
  return operand;
}

Operand Operand::fixed(QualType type, Text text) {
  Operand operand;
  operand.type = type;
  operand.write = [text] { return text; };
  operand.isRepeatable = operand.isLiteral = true;
  return operand;
}

SmallVector<Text> evaluateInOrder(Sequence &sequence, ArrayRef<Operand> operands, StringRef nameOfFirst,
                                  bool firstIsRepeated, bool effectsFirst) {
  SmallVector<bool> isKept =
      needsTemporary(llvm::map_to_vector(operands, [](const Operand &operand) { return operand.effects; }));
  isKept[0] |= firstIsRepeated && !operands[0].isRepeatable;
  for (auto [index, operand] : llvm::enumerate(operands))
    isKept[index] |= operand.isKept || (effectsFirst && operand.effects.writes());
  if (sequence.isCxx() && llvm::is_contained(isKept, true))
    return sequence.keepAll(operands, nameOfFirst);
  if (llvm::is_contained(isKept, true) ||
      llvm::any_of(operands, [](const Operand &operand) { return operand.prepare != nullptr; }))
    sequence.open();

  SmallVector<Text> texts;
  for (auto [index, operand] : llvm::enumerate(operands))
    texts.push_back(
        operand.prepare ? operand.prepare(sequence)
        : isKept[index]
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
  // Clang lets no jump pass an expression or a declaration whose storage needs a cleanup, but any other statement.
  bool mayShareScope = isa<Expr, DeclStmt>(statement) || !unit.currentStatement.storageHasCleanup;
  if (mayShareScope && isa<CompoundStmt>(holder))
    return unit.text.lines({storage, rendered});
  if (mayShareScope && isa<LabelStmt, SwitchCase>(holder))
    return unit.text.format(";\n$0\n$1", storage, rendered);
  return unit.text.format("{\n  $0\n  $1\n}", storage, rendered);
}

bool reserveStorage(Unit &unit, const Ancestry &ancestry) {
  for (size_t level = 0; level < ancestry.depth(); ++level) {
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
    return isa<ForStmt, WhileStmt, DoStmt>(statement);
  }
  return false;
}

} // namespace unbracket

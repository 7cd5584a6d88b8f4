#include "dialect/cxx/Sequence.h"

#include "clang/AST/ExprObjC.h"

using namespace clang;

namespace unbracket::cxx {

Text Sequence::pass(Level &level, QualType type, StringRef name, Text value) {
  Composer &text = out.text;
  if (type->isDependentType() || type->isFunctionType() ||
      (type->getAsCXXRecordDecl() && type->getAsCXXRecordDecl()->isLambda())) {
    level.values.push_back(value);
    level.parameters.push_back(("auto &&" + name).str());
    return text.format("static_cast<decltype($0)>($0)", name);
  }
  // The cast makes the copy that the call would, at this point in the order.
  std::string spelled = out.types.declareValue(type);
  level.values.push_back(text.format(
      firstCodeOf(value)->text.starts_with("{") ? "ub::bare<$0>$1" : "static_cast<$0>($1)", spelled, value));
  bool isMoved = type->isRecordType() || type->isRValueReferenceType();
  level.parameters.push_back(out.types.declareValue(type, (type->isRecordType() ? "&&" : "") + name.str()));
  return text.format(isMoved && level.isCall ? "ub::pass($0)" : "$0", name);
}

static bool namesNoLocal(const Operand &operand) {
  if (!operand.expression)
    return operand.isLiteral;
  const Expr *bare = operand.expression->IgnoreParenImpCasts();
  return isa<IntegerLiteral, FloatingLiteral, StringLiteral, ObjCSelectorExpr>(bare) ||
         (isa<DeclRefExpr>(bare) && isa<FunctionDecl>(cast<DeclRefExpr>(bare)->getDecl()));
}

SmallVector<Text> Sequence::keepAll(ArrayRef<Operand> operands, StringRef nameOfFirst) {
  Level level{{}, {}, true};
  SmallVector<Text> texts;
  for (auto [index, operand] : llvm::enumerate(operands)) {
    StringRef name = out.names.local(index == 0 ? nameOfFirst.str() : "arg" + std::to_string(index));
    texts.push_back(namesNoLocal(operand) ? out.value(operand) : pass(level, operand.type, name, out.value(operand)));
  }
  levels.push_back(std::move(level));
  return texts;
}

Text Sequence::keep(QualType type, const Twine &name, Text value) {
  return pass(levels.emplace_back(), type, out.names.local(name), value);
}

Text Sequence::finish(Text value) {
  if (isEmpty())
    return value;
  Text body = out.text.format("$0\nreturn $1;", out.text.lines(statements), value);
  if (levels.empty())
    return out.text.format("[&]() UB_INLINED {\n  $0\n}()", body);
  for (const Level &level : llvm::reverse(levels)) {
    value = out.text.format("ub::in_order{$0}.then([$1]($2) UB_INLINED $3 {\n  $4\n})",
                            out.text.join(level.values, ", "), level.isCall ? "" : "&",
                            llvm::join(level.parameters, ", "), level.isCall ? "-> decltype(auto)" : "", body);
    body = out.text.format("return $0;", value);
  }
  return value;
}

Text inOrder(Emitter &out, ArrayRef<Operand> operands, StringRef nameOfFirst, Dialect::Consumer use) {
  auto needsName = [&](const Operand &operand) {
    return operand.isEarly || (operand.isRepeated && operand.expression &&
                               (operand.write || !out.facts.effects.isRepeatable(operand.expression)));
  };
  auto effects = llvm::map_to_vector(operands, [](const Operand &operand) { return operand.effects; });
  if (!llvm::is_contained(needsTemporary(effects), true) && llvm::none_of(operands, needsName))
    return use(llvm::map_to_vector(operands, [&](const Operand &operand) { return out.value(operand); }));
  Sequence sequence(out);
  return sequence.finish(use(sequence.keepAll(operands, nameOfFirst)));
}

} // namespace unbracket::cxx

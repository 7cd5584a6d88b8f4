#include "lower/Temporaries.h"

#include "lower/Aggregates.h"
#include "lower/Sequence.h"

#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace unbracket {

Text withTemporaries(Unit &unit, const Expr *consumed, llvm::function_ref<Text()> write) {
  if (unit.isCxx())
    return write();
  if (consumed)
    unit.enclosedExpressions.insert(
        (isa<FullExpr>(consumed) ? cast<FullExpr>(consumed)->getSubExpr() : consumed)->IgnoreParens());
  SmallVector<Text> declarations;
  llvm::SaveAndRestore<SmallVectorImpl<Text> *> current(unit.temporaries, &declarations);
  Sequence sequence(unit);
  if (unit.usesArc())
    sequence.open();
  Text value = write();
  for (Text declaration : declarations)
    sequence.add(declaration);
  return sequence.finish(value);
}

void reserveTemporaries(Unit &unit, const Ancestry &ancestry) {
  if (unit.isCxx())
    return;
  const Expr *root = nullptr;
  for (const Ancestry::Step &step : ancestry.outwards()) {
    const auto *expression = dyn_cast_or_null<Expr>(step.statement);
    if (!expression) {
      // The statements inside the C library's macros are not ours to add to.
      SourceLocation start = step.statement     ? step.statement->getBeginLoc()
                             : step.declaration ? step.declaration->getLocation()
                                                : SourceLocation();
      if (start.isMacroID() && unit.source.macros.isInSystemMacroBody(unit.tokens.find(start)))
        continue;
      break;
    }
    // Braces are no expression in C, so each element of a declaration's initializer is a full expression.
    if (!isa<ParenExpr, FullExpr, DesignatedInitExpr>(expression) && !isa<InitListExpr>(expression->IgnoreImpCasts()))
      root = expression;
    if (root == expression && !unit.fullExpressions.insert(root).second)
      return;
  }
  if (!root)
    return;
  Span span = unit.tokens.span(root);
  // Dot syntax takes in the parentheses around it, which may be a macro's own.
  while (isa<PseudoObjectExpr>(root) && unit.tokens[span.begin].is(tok::l_paren) &&
         unit.tokens.afterMatch(span.begin) == span.end)
    span = {span.begin + 1, span.end - 1};
  unit.replace(
      span, root, "full expression",
      [&unit, root, span] {
        auto write = [&] { return unit.inside(span, root, Unit::FullExpressionLayer); };
        return unit.enclosedExpressions.contains(root) ? write() : withTemporaries(unit, nullptr, write);
      },
      Unit::FullExpressionLayer);
}

static StringRef addTemporary(Unit &unit, llvm::function_ref<Text(StringRef)> declare) {
  if (!unit.temporaries) {
    unit.refuse(unit.tokens[unit.declarationEnd - 1].getLocation(), "a temporary object in this declaration");
    return "";
  }
  StringRef name = unit.names.local("temp" + Twine(unit.temporaries->size() + 1));
  unit.temporaries->push_back(declare(name));
  return name;
}

Text releasedLater(Unit &unit, Text owned) {
  StringRef name = addTemporary(
      unit, [&](StringRef name) { return unit.text.format("UB_RELEASE_AT_EXIT $0 $1 = 0;", unit.types.id(), name); });
  return unit.text.format("($0 = $1)", name, owned);
}

Text destroyedLater(Unit &unit, QualType type, Text owned) {
  StringRef name = addTemporary(unit, [&](StringRef name) {
    return unit.text.format("UB_AT_EXIT($0) $1 = {0};", destructorOf(unit, type), unit.types.declareValue(type, name));
  });
  return unit.text.format("(*$0)", assignOwned(unit, type, unit.text.code(name), owned));
}

} // namespace unbracket

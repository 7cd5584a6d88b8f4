#include "lower/Unit.h"

#include "lower/Expression.h"
#include "render/Layout.h"

#include "clang/AST/ExprCXX.h"
#include "clang/AST/ExprObjC.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace unbracket {

Unit::Unit(Source &source)
    : source(source), context(source.context), tokens(source.tokens), names(source), types(context, names),
      renderer(source, text), symbols(text, names), effects(variables), regions(variables) {
  types.writeLength = [this](const Expr *length) { return inlineCode(wholeExpression(length)); };
}

void Unit::replace(const Stmt *node, StringRef construct, Writer write) {
  replace(isa<Expr>(node) ? tokens.span(node) : spanOfStatement(node), node, construct, std::move(write));
}

void Unit::replace(Span span, const void *node, StringRef construct, Writer write, Layer layer) {
  if (indexedRegion)
    write = [this, inner = indexedRegion, write = std::move(write)] {
      llvm::SaveAndRestore current(region, inner);
      return write();
    };
  renderer.add(span, orderOf(node, layer), construct, std::move(write));
}

void Unit::replaceTokens(Span span, StringRef construct, std::string replacement) {
  renderer.add(span, Renderer::LastOrder, construct, [this, code = std::move(replacement), span] {
    return code.empty() ? nullptr : text.token(text.code(code)->text, tokens[span.begin].getLocation());
  });
}

void Unit::refuse(SourceLocation location, const Twine &reason) {
  DiagnosticsEngine &diagnostics = context.getDiagnostics();
  diagnostics.Report(location, diagnostics.getCustomDiagID(DiagnosticsEngine::Error, "cannot lower %0"))
      << reason.str();
}

StringRef Unit::helper(const void *subject, StringRef purpose, const Twine &wantedName,
                       llvm::function_ref<Text(StringRef)> define) {
  std::tuple key(subject, purpose, helperScope);
  if (auto found = helpers.find(key); found != helpers.end())
    return found->second;
  StringRef name = helpers[key] = names.global(wantedName);
  Text definition = define(name);
  helperDefinitions[name] = definition;
  before.push_back(definition);
  return name;
}

Span Unit::spanOfStatement(const Stmt *statement) const {
  Span span = tokens.span(statement);
  if (!span.empty() && tokens[span.end - 1].is(tok::at))
    ++span.end; // a bare @throw ends at its first token
  if (!span.empty() && tokens[span.end - 1].isNot(tok::semi) && tokens[span.end].is(tok::semi))
    ++span.end;
  return span;
}

Text Unit::value(const Expr *expression) { return operand(expression, NodeLayer); }

Text Unit::wholeExpression(const Expr *expression) { return operand(expression, FullExpressionLayer); }

Text Unit::operand(const Expr *expression, Layer layer) {
  Span span = isNumbered(expression) ? tokens.span(expression) : Span{};
  if (span.empty())
    return lowerExpression(*this, expression);
  Text rendered = renderer.render(span, orderOf(expression, layer));
  const auto *binary = dyn_cast<BinaryOperator>(expression->IgnoreImplicit());
  return binary && binary->isCommaOp() ? text.format("($0)", rendered) : rendered;
}

Text Unit::primary(const Expr *expression) {
  const Expr *bare = expression->IgnoreImplicit();
  if (const auto *opaque = dyn_cast<OpaqueValueExpr>(bare); opaque && opaque->getSourceExpr())
    bare = opaque->getSourceExpr()->IgnoreImplicit();
  bool isPrimary =
      !isa<CXXOperatorCallExpr>(bare) &&
      isa<CXXThisExpr, CXXNullPtrLiteralExpr, DeclRefExpr, ParenExpr, CallExpr, MemberExpr, ArraySubscriptExpr,
          ObjCIvarRefExpr, ObjCMessageExpr, PseudoObjectExpr, IntegerLiteral, FloatingLiteral, ObjCBoxedExpr,
          ObjCArrayLiteral, ObjCDictionaryLiteral, BlockExpr, ObjCStringLiteral>(bare);
  return isPrimary ? value(expression) : text.format("($0)", value(expression));
}

Text Unit::statement(const Stmt *statement) {
  return renderer.render(spanOfStatement(statement), orderOf(statement, StatementLayer));
}

Text Unit::inside(Span span, const void *node, Layer layer) { return renderer.render(span, orderOf(node, layer) + 1); }

Text Unit::braces(const Stmt *compound, ArrayRef<Text> prologue, Text epilogue) {
  constexpr size_t ShortBody = 48;
  Span span = tokens.span(compound);
  Text added = text.lines(prologue);
  Text spacing = renderer.gaps.spacingBefore(span.begin + 1);
  if (spacing && spacing->kind != Fragment::Space && span.end - span.begin > 2)
    return added || epilogue ? renderer.renderBraces(span, orderOf(compound, NodeLayer) + 1, added, epilogue)
                             : inside(span, compound);
  // What fitted on the brace's line may not any more.
  if (Text asWritten = added || epilogue ? nullptr : inside(span, compound);
      asWritten && isShortLine(asWritten, ShortBody))
    return asWritten;
  auto notesBefore = [&](unsigned token) {
    SmallVector<Text> gap;
    renderer.gaps.appendGap(token, gap);
    llvm::erase_if(gap, [](Text part) { return !part || part->isSpacing(); });
    return text.lines(gap);
  };
  SmallVector<Text> statements{added};
  for (const Stmt *child : cast<CompoundStmt>(compound)->body())
    if (!isa<NullStmt>(child))
      statements.append({notesBefore(tokens.span(child).begin), statement(child)});
  statements.append({notesBefore(span.end - 1), epilogue});
  return text.format("{\n  $0\n}", text.lines(statements));
}

} // namespace unbracket

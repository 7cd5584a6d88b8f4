// One file on its way to C: what every lowering shares.
//
// Lowering has two passes. Indexing walks the AST and registers an edit for each node that gcc would not understand.
// Rendering then copies the user's tokens, and each edit writes its node, asking for its operands with `value`:
//
//   unit.replace(throwStatement, "throw", [&unit, thrown] { return unit.text.format("ub_throw($0);",
//   unit.value(thrown)); });
#pragma once

#include "lower/Symbols.h"
#include "model/Effects.h"
#include "model/Instantiations.h"
#include "model/Regions.h"
#include "render/Renderer.h"
#include "render/TypePrinter.h"

#include "llvm/ADT/BitVector.h"

namespace unbracket {

using Writer = std::function<Text()>;

class Unit {
public:
  /// The edits of one node, outermost first.
  enum Layer : unsigned { StatementLayer, FullExpressionLayer, DiscardLayer, NodeLayer, LayerCount };

  explicit Unit(Source &source);

  // Indexing.

  /// Call for each node, parents first.
  void number(const void *node) { orders.try_emplace(node, orders.size() * LayerCount); }
  bool isNumbered(const void *node) const { return orders.contains(node); }
  void replace(const clang::Stmt *node, llvm::StringRef construct, Writer write);
  void replace(Span span, const void *node, llvm::StringRef construct, Writer write, Layer layer = NodeLayer);
  /// For edits that depend on no node. `replacement` is code.
  void replaceTokens(Span span, llvm::StringRef construct, std::string replacement);
  /// Adds text to the file just after the top-level declaration that holds `location`.
  void placeAfter(clang::SourceLocation location, Writer write) {
    placed.emplace_back(tokens.find(location), std::move(write));
  }
  /// Reports that something cannot be lowered. No output is then written.
  void refuse(clang::SourceLocation location, const llvm::Twine &reason);

  // Rendering.

  /// An operand, safe as the argument of a call.
  Text value(const clang::Expr *expression);
  /// An operand, safe before a postfix operator, after a cast, or as the argument of a macro.
  Text primary(const clang::Expr *expression);
  /// A whole statement, with its semicolon.
  Text statement(const clang::Stmt *statement);
  /// An expression that stands alone, as a condition or an initializer does.
  Text wholeExpression(const clang::Expr *expression);
  /// The tokens of a node as they would be without its edits up to `layer`.
  Text inside(Span span, const void *node, Layer layer = NodeLayer);
  Text inside(const clang::Expr *node) { return inside(tokens.span(node), node); }
  Text braces(const clang::Stmt *compound, llvm::ArrayRef<Text> prologue, Text epilogue = nullptr);

  /// The name of a function or declaration that the current one needs before it. `define` runs, with that name, unless
  /// an earlier definition will be in sight.
  llvm::StringRef helper(const void *subject, llvm::StringRef purpose, const llvm::Twine &wantedName,
                         llvm::function_ref<Text(llvm::StringRef)> define);

  Span spanOfStatement(const clang::Stmt *statement) const;
  bool isCxx() const { return context.getLangOpts().CPlusPlus; }
  bool usesArc() const { return context.getLangOpts().ObjCAutoRefCount; }

  Source &source;
  clang::ASTContext &context;
  const Tokens &tokens;
  Composer text;
  Names names;
  TypePrinter types;
  Renderer renderer;
  Symbols symbols;
  Variables variables;
  EffectAnalysis effects;
  Regions regions;
  bool isForDebugger = false;

  bool optimizes = false;
  /// A bit for each token that is part of a short loop, where the cost of a call shows.
  llvm::BitVector inTightLoop{tokens.size()};
  /// The expressions whose value nothing uses, among those whose lowering cares.
  llvm::DenseSet<const clang::Expr *> discarded;
  /// What each opaque value of the dot expression or subscript being written stands for.
  llvm::DenseMap<const clang::OpaqueValueExpr *, Writer> opaqueValues;
  /// The pools that an object is returned out of.
  llvm::DenseSet<const clang::Stmt *> poolsThatReturn;
  /// Whether the file has a @synchronized.
  bool locks = false;
  /// The declarations that move out of their function, to stand just before it.
  llvm::DenseSet<const clang::Decl *> hoisted;

  /// What goes just before and just after the top-level declaration being rendered.
  llvm::SmallVector<Text> before, after;
  /// The definition of each helper, by its name.
  llvm::StringMap<Text> helperDefinitions;
  /// The first token of that declaration, and the one that follows it.
  unsigned declarationStart = 0;
  unsigned declarationEnd = 0;
  /// Zero while declarations are rendered in the order of the output; otherwise a number for this one alone.
  unsigned helperScope = 0;
  /// The name from which those of its blocks and the like are made.
  llvm::StringRef declarationName;
  /// The method being rendered, if any.
  const clang::ObjCMethodDecl *method = nullptr;
  /// The region whose function is being rendered, if any.
  const Region *region = nullptr;
  /// Whether a hoisted declaration is being rendered, which no automatic variable is in sight of.
  bool isAtFileScope = false;
  /// The declarations of the objects that the full expression being rendered releases at its end.
  llvm::SmallVectorImpl<Text> *temporaries = nullptr;
  /// The expressions that have a place for their temporaries, and the full ones whose consumer declares them.
  llvm::DenseSet<const clang::Expr *> fullExpressions, enclosedExpressions;

  /// What the statement being rendered needs declared ahead of it.
  struct StatementState {
    llvm::SmallVector<Text> storage;
    bool storageHasCleanup = false;
    /// How many of our own statement expressions are open. What is declared inside one dies at its end.
    unsigned openScopes = 0;
  };
  StatementState currentStatement;
  /// The statements that have been given an edit to declare their storage.
  llvm::DenseSet<const clang::Stmt *> statementsWithStorage;

  std::vector<std::pair<unsigned, Writer>> placed;

  // For C++.
  std::optional<Instantiations> instantiations;
  /// Several declarators may share the tokens of one type.
  llvm::DenseSet<std::pair<unsigned, unsigned>> respelledTypes;
  llvm::DenseMap<clang::SourceLocation, clang::QualType> specifiedTypes;
  /// The ownership of each block pointer that has some, by its caret.
  llvm::DenseMap<clang::SourceLocation, clang::Qualifiers::ObjCLifetime> owningBlocks;
  /// The innermost lambda, block or @finally around the node being indexed. C++ renders a lambda's tokens in place,
  /// so each edit remembers it.
  const Region *indexedRegion = nullptr;

private:
  Text operand(const clang::Expr *expression, Layer layer);
  unsigned orderOf(const void *node, Layer layer) const { return orders.lookup(node) + layer; }

  llvm::DenseMap<const void *, unsigned> orders;
  llvm::DenseMap<std::tuple<const void *, llvm::StringRef, unsigned>, llvm::StringRef> helpers;
};

} // namespace unbracket

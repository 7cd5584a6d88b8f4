// Which macro invocation, and which of its arguments, each token came from.
//
//   #define TWICE(x) x + x      Expansion of TWICE: tokens 0 to 2
//   TWICE(ONE)                    Argument 0: token 0,  and inside it the Expansion of ONE
//                                 Argument 0: token 2,  and inside it the Expansion of ONE
#pragma once

#include "frontend/Headers.h"

#include "llvm/ADT/DenseSet.h"

#include <deque>

namespace unbracket {

struct MacroNode {
  enum Kind { Expansion, Argument };

  Kind kind = Expansion;
  MacroNode *parent = nullptr;
  unsigned depth = 1;
  unsigned invocation = 0;
  int parameter = -1;             ///< Argument only.
  clang::SourceLocation location; ///< Of the macro's name, or of the parameter in the macro's body.
  Span tokens;
  llvm::SmallVector<const MacroNode *, 2> uses; ///< Expansion only: the Argument nodes that belong to it.
};

class MacroTree {
public:
  MacroTree(const Transcript &transcript, const Headers &headers, const clang::SourceManager &sources);

  /// The innermost node that holds a token; null for a token that is written in a file.
  const MacroNode *nodeOf(unsigned token) const { return token < innermost.size() ? innermost[token] : nullptr; }
  const MacroInvocation &invocationOf(const MacroNode &node) const { return transcript.invocations[node.invocation]; }

  /// Whether another macro took the node's tokens apart, so that it no longer stands for its whole text.
  bool isFragment(const MacroNode &node) const { return fragments.contains(node.location); }
  /// Whether gcc would expand the invocation to something else: it uses __LINE__ or _Pragma, for example.
  bool isVolatile(unsigned invocation) const { return volatiles.contains(invocation); }
  /// Whether anything volatile was expanded under the same root, and may have been pasted or made a string.
  bool isNearVolatile(unsigned invocation) const {
    return volatileRoots.contains(transcript.invocations[invocation].root);
  }
  /// Whether the macro is from a kept system header, where gcc finds a definition of its own.
  bool isSystemMacro(unsigned invocation) const;
  bool isInSystemMacroBody(unsigned token) const;
  bool isInSystemMacroBody(clang::SourceLocation location);
  /// Whether a macro's name also means something else: a variable before the macro is defined, say, or a word that the
  /// lowering writes. Text that is moved or generated would be caught by it, so it is written out and not defined.
  bool isAmbiguous(const clang::IdentifierInfo *name) const { return ambiguous.contains(name); }

  const std::deque<MacroNode> &nodes() const { return storage; }

private:
  MacroNode *pathOf(clang::SourceLocation location);
  MacroNode *contextOf(unsigned invocation);
  MacroNode *child(MacroNode *parent, const MacroNode &model);
  MacroNode *graft(MacroNode *onto, MacroNode *path, MacroNode *from);
  void markFragments(MacroNode *path, MacroNode *other);
  void findFragments(unsigned invocation);
  void findVolatility(unsigned invocation);
  void findAmbiguousNames();

  const Transcript &transcript;
  const Headers &headers;
  const clang::SourceManager &sources;
  std::deque<MacroNode> storage;
  std::vector<MacroNode *> innermost;
  llvm::DenseMap<std::pair<MacroNode *, clang::SourceLocation>, MacroNode *> children;
  llvm::DenseMap<clang::FileID, MacroNode *> paths;
  llvm::DenseMap<clang::SourceLocation, unsigned> invocationAt;
  llvm::DenseSet<clang::SourceLocation> fragments;
  llvm::DenseSet<unsigned> volatiles, volatileRoots;
  llvm::DenseSet<const clang::IdentifierInfo *> ambiguous;
};

} // namespace unbracket

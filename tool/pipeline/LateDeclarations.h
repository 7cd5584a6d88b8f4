// What a framework's headers declare, and the slots and strings that the lowering adds, each stand just ahead of the
// first code that names them. So a file opens with the user's own lines.
#pragma once

#include "emit/Emitter.h"

#include "llvm/ADT/StringSet.h"

namespace unbracket {

class LateDeclarations {
public:
  explicit LateDeclarations(const Output &output);

  /// Whether the declarations among `tokens`, written as `code`, would mean the same anywhere later in the file.
  bool canWait(Span tokens, Text code) const;
  /// Keeps them until some code names what they declare.
  void defer(Span tokens, llvm::ArrayRef<const Chunk *> chunks, Text code);

  /// What must stand ahead of some code, which was written from `tokens`.
  Text takeFor(Text code, Span tokens);
  /// The same for the tokens of headers that gcc reads itself.
  Text takeForKept(Span tokens);
  /// What no code has named.
  Text takeRest();

private:
  struct Waiting {
    Span tokens;
    Text code = nullptr;
    bool isTaken = false;
  };

  void need(llvm::StringRef word);
  void need(Text code, Span tokens);
  void take(size_t position);
  Text collect();
  void forEachMacroWord(Span tokens, llvm::function_ref<void(const clang::IdentifierInfo *)> visit) const;

  const Output &output;
  bool hasLastingPragma = false;

  std::vector<Waiting> waiting;
  llvm::StringMap<llvm::SmallVector<size_t, 1>> declarers;
  llvm::StringSet<> needed;
  llvm::SmallVector<size_t> taken;
};

} // namespace unbracket

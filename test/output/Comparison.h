// A source and its parsed output, side by side, and the faults that the checks find in them.
#pragma once

#include "Inventory.h"
#include "Listing.h"

#include <set>

namespace unbracket {

struct Expansion {
  clang::Token name;
  const clang::MacroInfo *macro;
};

struct Comparison {
  /// The byte of the output that stands for a token: for one from a macro's body, the macro's name.
  size_t offsetOf(clang::SourceLocation inOutput) const;
  clang::SourceLocation copiedFrom(clang::SourceLocation inOutput) const {
    return listing.copiedFrom(offsetOf(inOutput));
  }
  llvm::SmallVector<Listing::Construct> constructsAround(clang::SourceLocation inOutput) const {
    return listing.constructsAround(offsetOf(inOutput));
  }
  bool isInListing(clang::SourceLocation inOutput) const { return offsetOf(inOutput) < listing.code.size(); }

  /// Prints the message at the source's line, and then the line of the output.
  void fault(size_t offset, const llvm::Twine &message);
  void fault(clang::SourceLocation inOutput, const llvm::Twine &message) { fault(offsetOf(inOutput), message); }

  const Source &source;
  const Output &lowering;
  const Listing &listing;
  clang::ASTContext &output;
  llvm::ArrayRef<Expansion> expansions;
  Inventory before = takeInventory(source.context, false), after = takeInventory(output, true);
  std::set<std::pair<size_t, std::string>> faults = {};
};

} // namespace unbracket

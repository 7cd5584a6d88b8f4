// Breaks the lines that lowering has made too long, at the places where a reader would: outside brackets before inside
// them, and after a comma before anywhere else.
//
//   UB_OWNED id element = ub_claim(
//       UB_CAST(id (*)(id, SEL, id), objc_msgSend)(userInfo, sel_objectForKeyedSubscript_, string_amount));
#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <string>
#include <vector>

namespace unbracket {

constexpr size_t PageWidth = 120;

/// What a byte of the page is part of.
enum class Ink : unsigned char {
  Generated, ///< It may be broken after a bracket, and so may its string literals.
  Copied,    ///< Only at a space, since a macro may make a string of it.
  Comment,
  Fixed,
};

class WrappedPage {
public:
  WrappedPage(llvm::StringRef page, llvm::ArrayRef<Ink> inks, bool wraps);

  /// Where a byte of the page has gone.
  size_t offsetOf(size_t offset) const;

  std::string text;

private:
  void wrapLine(llvm::StringRef line, llvm::ArrayRef<Ink> inks, size_t start);
  void append(llvm::StringRef part, size_t origin);

  /// For each run of bytes that stayed together, its old and its new offset.
  std::vector<std::pair<size_t, size_t>> moves;
};

} // namespace unbracket

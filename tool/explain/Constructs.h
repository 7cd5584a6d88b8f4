// One line about each construct that the lowering tags.
#pragma once

#include "render/Text.h"

#include "clang/AST/ASTContext.h"

#include <map>

namespace unbracket {

struct Explanation {
  std::string title, sentence;
};

class Constructs {
public:
  explicit Constructs(clang::ASTContext &context);

  Explanation explain(const Fragment &construct) const;

  /// Those of the main file, in the order of the source.
  std::vector<const clang::BlockExpr *> blocks;

private:
  class Finder;

  /// What can be said of one use of a construct, by its label and its first and last tokens.
  std::map<std::tuple<llvm::StringRef, clang::SourceLocation, clang::SourceLocation>, Explanation> particulars;
};

} // namespace unbracket

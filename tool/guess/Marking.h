// Hides from the parser what no guess could make sense of, in a way that leaves it in the output as written.
//
//   if (a.b.c) [x y];   ->   if (NOT_UNDERSTOOD(a.b.c)) [x y];
//   @synthesize lost;   ->   /* NOT_UNDERSTOOD: @synthesize lost; */
//
// The smallest part is taken that can be: an initializer, a condition, a statement, and last a declaration. No line
// moves.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace unbracket {

struct Attempt;

struct Marks {
  /// The files that have marks, by path, with their new text.
  std::map<std::string, std::string> files;
  /// For each mark, where it is and what clang said.
  std::vector<std::string> reasons;
};

/// False if none of the problems could be marked.
bool markProblems(const Attempt &attempt, Marks &marks);

} // namespace unbracket

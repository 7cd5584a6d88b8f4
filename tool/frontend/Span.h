// A run of tokens, by their positions in the preprocessor's output.
#pragma once

namespace unbracket {

struct Span {
  unsigned begin = 0;
  unsigned end = 0;

  static Span at(unsigned token) { return {token, token + 1}; }

  bool empty() const { return begin >= end; }
  bool contains(unsigned token) const { return begin <= token && token < end; }
  bool contains(Span other) const { return begin <= other.begin && other.end <= end; }
  bool operator==(const Span &) const = default;
};

} // namespace unbracket

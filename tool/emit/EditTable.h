// The edits of a file: each a span of tokens, and a function that will write their replacement. Plain C has none.
// It is written while the file is indexed, and only read after that.
#pragma once

#include "analysis/Regions.h"
#include "render/Renderer.h"

#include <functional>

namespace unbracket {

class Emitter;
using Writer = std::function<Text(Emitter &)>;

/// The edits of one node, outermost first.
enum class Layer : unsigned {
  Prelude,   ///< What is declared ahead of a statement.
  Statement, ///< The steps of a statement.
  List,      ///< The steps of an expression that holds its own, or the name of its result.
  Step,      ///< The name of a step.
  Discard,
  Node,
  Count,
};

class EditTable {
public:
  struct Edit {
    Writer write;
    const Region *region = nullptr; ///< In which its node stands.
  };

  /// Call for each node, parents first. False if it has been numbered before.
  bool number(const void *node) {
    return orders.try_emplace(node, orders.size() * static_cast<unsigned>(Layer::Count)).second;
  }
  bool isNumbered(const void *node) const { return orders.contains(node); }
  unsigned orderOf(const void *node, Layer layer) const { return orders.lookup(node) + static_cast<unsigned>(layer); }

  void add(EditPlace place, Edit edit) {
    if (place.span.empty())
      return;
    allPlaces.push_back(place);
    edits.push_back(std::move(edit));
  }
  /// Whether this is the first time that an edit of the statement's prelude is asked for.
  bool reservePrelude(const clang::Stmt *statement) { return withPrelude.insert(statement).second; }
  /// Adds text to the file just after the top-level declaration that holds `token`.
  void addAfter(unsigned token, Writer write) { allAdditions.emplace_back(token, std::move(write)); }

  llvm::ArrayRef<EditPlace> places() const { return allPlaces; }
  const Edit &operator[](unsigned position) const { return edits[position]; }
  llvm::ArrayRef<std::pair<unsigned, Writer>> additions() const { return allAdditions; }

private:
  llvm::DenseMap<const void *, unsigned> orders;
  std::vector<EditPlace> allPlaces;
  std::vector<Edit> edits;
  std::vector<std::pair<unsigned, Writer>> allAdditions;
  llvm::DenseSet<const clang::Stmt *> withPrelude;
};

} // namespace unbracket

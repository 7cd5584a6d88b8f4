// Where the text that is being written will stand. It is passed down with the emitter, which makes a changed copy for
// each function, statement or list of steps that it goes into.
#pragma once

#include "analysis/Regions.h"
#include "analysis/Shadows.h"
#include "render/Text.h"

#include "llvm/ADT/StringSet.h"

namespace unbracket {

/// A top-level declaration, and what its lowering puts around it.
struct TopLevel {
  /// From which the names of its blocks and the like are made.
  llvm::StringRef name = "file";
  /// Its first token, and the one that follows it in the output.
  unsigned start = 0, end = 0;
  /// Zero while declarations are written in the order of the output; otherwise a number for this one alone.
  unsigned helperScope = 0;
  llvm::SmallVector<const Shadows *, 1> shadows = {};
  llvm::SmallVector<Text> before = {}, after = {};
  /// What stands for each step, and for each opaque value of dot syntax that has a variable.
  llvm::DenseMap<const void *, Text> bindings = llvm::DenseMap<const void *, Text>();
};

/// What a statement needs declared ahead of it.
struct Prelude {
  llvm::SmallVector<Text> statements;
  bool hasCleanup = false;
};

/// The names of a function's steps that are in scope, oldest first.
struct LiveSteps {
  struct Name {
    std::string word, name;
    unsigned earlierCount = 0;
  };
  llvm::SmallVector<Name, 0> stack;
  llvm::StringSet<> names;
  llvm::StringMap<unsigned> counts; ///< The highest number that each word has.
};

struct FunctionScope {
  TopLevel &declaration;
  const clang::ObjCMethodDecl *method = nullptr;
  /// The region whose function is being written, if any.
  const Region *region = nullptr;
  /// Whether it is a hoisted declaration, which no automatic variable is in sight of.
  bool isAtFileScope = false;
  LiveSteps *liveSteps = nullptr;
  Prelude *prelude = nullptr;
  /// Where a conditional step declares an object that must last to the end of the full expression.
  llvm::SmallVectorImpl<Text> *temporaries = nullptr;
  /// Whether braces of our own are open inside the statement. What is declared in them dies at their end.
  bool isEnclosed = false;
};

} // namespace unbracket

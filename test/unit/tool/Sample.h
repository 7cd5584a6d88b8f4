// A source file in memory, which tests parse or lower.
#pragma once

#include "frontend/Source.h"

#include "clang/Frontend/FrontendAction.h"

#include <functional>
#include <string>
#include <vector>

namespace unbracket {

struct Sample {
  std::string code;
  std::vector<std::string> flags = {"-fobjc-arc"};
  std::string language = "objective-c";

  /// Returns the errors, in which the file is called sample.m. Warnings are off.
  std::string run(clang::FrontendAction &action) const;
  /// Passes the file and its last declaration, or fails the test if the code does not parse.
  void inspect(const std::function<void(Source &, clang::Decl *)> &inspector) const;
};

} // namespace unbracket

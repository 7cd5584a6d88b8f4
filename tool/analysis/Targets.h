// The method that a send will most likely reach, judging by its receiver's static class.
#pragma once

#include "clang/AST/ExprObjC.h"

#include <optional>

namespace unbracket {

struct Target {
  /// The class at which the search starts.
  const clang::ObjCInterfaceDecl *start = nullptr;
  /// The class that has the method.
  const clang::ObjCInterfaceDecl *owner = nullptr;
  bool isClassMethod = false;
  /// Null if the method is implemented in another file.
  const clang::ObjCMethodDecl *definition = nullptr;
};

/// Nothing if there is no guess, or if the method belongs to a system header, and so to another image.
std::optional<Target> likelyTarget(const clang::ObjCMessageExpr *send, const clang::ObjCMethodDecl *sender);

/// Whether another file could guess this method's definition, because a header declares it.
bool isTargetElsewhere(const clang::ObjCMethodDecl *definition);

} // namespace unbracket

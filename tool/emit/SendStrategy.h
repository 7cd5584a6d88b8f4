// How a send reaches its method: through the dispatcher, unless a strategy knows a shorter way.
#pragma once

#include "emit/Message.h"

#include "clang/AST/ExprObjC.h"

namespace unbracket {

class SendStrategy {
public:
  virtual ~SendStrategy() = default;

  /// Its `name` is empty for a plain send.
  virtual Shortcut shortcutFor(Emitter &, const clang::ObjCMessageExpr *, const Message &) { return {}; }
  /// Whether other files may call the method's function by its symbol.
  virtual bool exportsMethod(const clang::ObjCMethodDecl *) const { return false; }
  /// What lets them, for the methods of one @implementation.
  virtual Text exportMethods(Emitter &, const clang::ObjCImplDecl *) { return nullptr; }
};

} // namespace unbracket

// A send whose receiver depends on a template's argument becomes a call of an overloaded function. There is one
// overload for each method and receiver that an instantiation needs, just after that method's declaration.
//
//   template <class T> auto size(T *object) { return [object size]; }
//
//   template <class T> auto size(T *object) { return send_size(ub::late(), object); }
//   namespace ub { static inline int send_size(late, Crate *ub_self) { return <send>(ub_self, sel_size); } }
#pragma once

#include "emit/Emitter.h"
#include "emit/Site.h"

namespace unbracket::cxx {

/// True if the expression is such a send.
bool indexLateSend(Site &site, const clang::Expr *expression);

/// Asks for the overload of `name` that makes an instantiation's send. A setter's answers with its number.
void addOverload(Site &site, const clang::ObjCMessageExpr *send, llvm::StringRef name, bool isSetter = false);
/// Writes a send as a call of the overloads of `name`.
void replaceByCall(Site &site, const clang::ObjCMessageExpr *send, llvm::StringRef name);
/// Where a call with `ub::late()` will find the declaration.
Text inContractNamespace(Emitter &out, Text declaration);
/// An overload that returns `value`.
Text defineLate(Emitter &out, llvm::StringRef heading, llvm::StringRef name, llvm::StringRef parameters, Text value);

} // namespace unbracket::cxx

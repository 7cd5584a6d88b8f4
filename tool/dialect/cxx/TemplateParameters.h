// A template's argument is an owner wherever clang's is strong. But a function's type has only plain pointers, so a
// parameter that is deduced from one is plain too.
//
//   template <class T> void each(void (^visit)(T));      T is `Item *`, where clang's is `Item *__strong`
#pragma once

#include "render/TypePrinter.h"

#include "clang/AST/DeclTemplate.h"

namespace unbracket::cxx {

/// Whether the parameter is deduced only from the parameters or results of function types.
bool isDeducedFromSignature(const clang::TemplateTypeParmDecl *parameter);
/// Whether its argument may be a plain pointer where clang's is strong.
bool mayBePlain(const clang::TemplateTypeParmDecl *parameter);

/// A parameter or the result of a block, which is a plain pointer whatever a template's argument is.
std::string declareInSignature(const TypePrinter &types, const clang::ASTContext &context, clang::QualType type,
                               llvm::StringRef name = {});

} // namespace unbracket::cxx

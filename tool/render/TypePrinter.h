// Spells a type in C or C++.
//
//   NSArray<id<P>> *__strong _Nullable    NSArray *
//   void (^[2])(int)                      ub_block name[2]
//   enum Level : unsigned char            unsigned char
//   std::vector<Item *>                   std::vector<ub::strong<Item *>, std::allocator<ub::strong<Item *>>>
#pragma once

#include "render/Names.h"

#include <functional>

namespace unbracket {

class TypePrinter {
public:
  TypePrinter(const clang::ASTContext &context, const Names &names) : context(context), names(names) {}

  /// A declaration of `declarator`, or the type's name if that is empty.
  std::string declare(clang::QualType type, llvm::StringRef declarator = {}) const;
  /// The same without top-level qualifiers, for a result or a temporary.
  std::string declareValue(clang::QualType type, llvm::StringRef declarator = {}) const;
  /// The same, but an array type's name, such as va_list, is not decayed.
  std::string declareParameter(clang::QualType type, llvm::StringRef declarator = {}) const;

  std::string id() const { return declare(context.getObjCIdType()); }
  std::string selector() const { return declare(context.getObjCSelType()); }

  /// The same type, safe as the argument of a macro.
  static std::string withoutCommas(const std::string &type) {
    return llvm::StringRef(type).contains('<') && llvm::StringRef(type).contains(',') ? "__typeof__(" + type + ")"
                                                                                      : type;
  }

  /// Writes the length of a variable-length array.
  std::function<std::string(const clang::Expr *)> writeLength;

private:
  std::string declareFunction(const clang::FunctionType *function, llvm::StringRef declarator) const;
  std::string nameOfTypedef(const clang::TypedefNameDecl *declaration) const;
  std::string nameOfTag(const clang::TagDecl *tag) const;
  std::string nameThroughDeclarator(const clang::TagDecl *tag) const;
  std::string nameOfClass(const clang::ObjCInterfaceDecl *interface) const;

  std::string declareCxx(clang::QualType type, llvm::StringRef declarator) const;
  std::string nameOfCxxTag(const clang::TagDecl *tag) const;
  std::string qualifiedName(const clang::NamedDecl *declaration) const;
  void spellArguments(llvm::ArrayRef<clang::TemplateArgument> arguments,
                      llvm::SmallVectorImpl<std::string> &spelled) const;
  bool isCxx() const { return context.getLangOpts().CPlusPlus; }

  const clang::ASTContext &context;
  const Names &names;
};

/// Whether C cannot tell the type from some other that Objective-C can: it holds an object, a block or a fixed enum.
bool losesIdentityInC(clang::QualType type);

} // namespace unbracket

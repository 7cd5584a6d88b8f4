// Spells a type in C. The C++ dialect builds on it.
//
//   NSArray<id<P>> *__strong _Nullable    NSArray *
//   void (^[2])(int)                      ub_block name[2]
//   enum Level : unsigned char            unsigned char
#pragma once

#include "render/Names.h"

#include <functional>

namespace unbracket {

class TypePrinter {
public:
  TypePrinter(const clang::ASTContext &context, const Names &names) : context(context), names(names) {}
  virtual ~TypePrinter() = default;

  /// A declaration of `declarator`, or the type's name if that is empty.
  std::string declare(clang::QualType type, llvm::StringRef declarator = {}) const { return spell(type, declarator); }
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

  /// Writes the length of a variable-length array, as the code that is being written would.
  using LengthWriter = std::function<std::string(const clang::Expr *)>;
  LengthWriter writeLength;

protected:
  virtual std::string spell(clang::QualType type, llvm::StringRef declarator) const;
  /// Empty if the name may not mean that type where the text will stand.
  virtual std::string nameOfTypedef(const clang::TypedefNameDecl *declaration) const;
  virtual std::string nameOfTag(const clang::TagDecl *tag) const;
  /// What a class, `id` or `Class` is called where something else has its name.
  virtual std::string hiddenName(llvm::StringRef name) const;
  /// Whether an ownership qualifier is part of the spelling.
  virtual bool spellsOwnership() const { return false; }
  virtual llvm::StringRef noParameters() const { return "void"; }

  bool canName(const clang::TypedefNameDecl *declaration) const;
  std::string nameThroughDeclarator(const clang::TagDecl *tag) const;
  static std::string join(clang::Qualifiers qualifiers, llvm::StringRef name, llvm::StringRef declarator);

  const clang::ASTContext &context;
  const Names &names;

private:
  std::string declareFunction(const clang::FunctionType *function, llvm::StringRef declarator) const;
  std::string nameOfClass(const clang::ObjCInterfaceDecl *interface) const;
};

/// Whether C cannot tell the type from some other that Objective-C can: it holds an object, a block or a fixed enum.
bool losesIdentityInC(clang::QualType type);

} // namespace unbracket

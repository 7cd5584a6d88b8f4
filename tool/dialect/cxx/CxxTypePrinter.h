// Spells a type in C++, with names that mean the same wherever they are written.
//
//   std::vector<Item *>      std::vector<ub::strong<Item *>, std::allocator<ub::strong<Item *>>>
//   int (^)(int)             ub::block<int(int)>
#pragma once

#include "render/TypePrinter.h"

namespace unbracket::cxx {

class CxxTypePrinter : public TypePrinter {
public:
  using TypePrinter::TypePrinter;

private:
  std::string spell(clang::QualType type, llvm::StringRef declarator) const override;
  std::string nameOfTypedef(const clang::TypedefNameDecl *declaration) const override;
  std::string nameOfTag(const clang::TagDecl *tag) const override;
  std::string hiddenName(llvm::StringRef name) const override { return name == "id" ? "ub_id" : "::" + name.str(); }
  bool spellsOwnership() const override { return true; }
  llvm::StringRef noParameters() const override { return ""; }

  std::string qualifiedName(const clang::NamedDecl *declaration) const;
  void spellArguments(llvm::ArrayRef<clang::TemplateArgument> arguments,
                      llvm::SmallVectorImpl<std::string> &spelled) const;
};

} // namespace unbracket::cxx

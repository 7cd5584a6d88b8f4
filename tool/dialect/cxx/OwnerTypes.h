// Types in Objective-C++. A declaration keeps its own tokens; only the pointer that owns, or the block, is respelled.
//
//   std::vector<Item *> items;       std::vector<ub::strong<Item *>> items;
//   __weak Item *first, *second;     ub::weak<Item *> first, second;
//   int (^square)(int);              ub::strong<ub::block<int(int)>> square;
//   T *last;                         ub::owner<T *> last;      if some instantiation makes it strong
#pragma once

#include "dialect/cxx/TemplateTypes.h"

namespace unbracket::cxx {

class OwnerTypes {
public:
  /// Call these before the types in them are indexed.
  void indexDeclarator(Site &site, const clang::DeclaratorDecl *declaration);
  void indexAlias(Site &site, const clang::TypedefNameDecl *alias);
  void indexTrait(Site &site, const clang::Expr *expression);
  void indexType(Site &site, clang::TypeLoc type);
  void indexTemplateArgument(Site &site, const clang::TemplateArgumentLoc &argument);

  void indexAllocation(Site &site, const clang::CXXNewExpr *allocation);

private:
  /// Respells the written type if `meant`, which has the ownership that clang inferred, owns.
  void spellOwner(Site &site, clang::TypeLoc written, clang::QualType meant);
  void respell(Site &site, clang::TypeLoc written, llvm::StringRef owner);
  void spellPlain(Site &site, clang::TypeLoc written);
  void spellDependent(Site &site, clang::TypeLoc written, llvm::ArrayRef<clang::QualType> meant,
                      bool isPointee = false);
  void spellPointee(Site &site, clang::TypeLoc pointer, clang::TypeLoc pointee);
  void spellForTrait(Site &site, clang::TypeLoc written, llvm::StringRef alias);
  void spellForTrait(Site &site, const clang::TemplateDecl *trait,
                     llvm::ArrayRef<clang::TemplateArgumentLoc> arguments);
  void indexSignature(Site &site, const clang::FunctionDecl *function);
  void respellBlock(Site &site, clang::BlockPointerTypeLoc block);
  void checkSharedSpecifiers(Site &site, const clang::DeclaratorDecl *declaration);

  PointerPatterns pointerPatterns;
  /// Several declarators may share the tokens of one type.
  llvm::DenseSet<std::pair<unsigned, unsigned>> respelledTypes;
  llvm::DenseMap<clang::SourceLocation, clang::QualType> specifiedTypes;
  /// The ownership of each block pointer that has some, by its caret.
  llvm::DenseMap<clang::SourceLocation, clang::Qualifiers::ObjCLifetime> owningBlocks;
  llvm::DenseSet<clang::SourceLocation> plainBlocks;
};

} // namespace unbracket::cxx

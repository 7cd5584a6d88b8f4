// Types in Objective-C++. A declaration keeps its own tokens; only the pointer that owns, or the block, is respelled.
//
//   std::vector<Item *> items;       std::vector<ub::strong<Item *>> items;
//   __weak Item *first, *second;     ub::weak<Item *> first, second;
//   int (^square)(int);              ub::strong<ub::block<int(int)>> square;
#pragma once

#include "emit/Emitter.h"
#include "emit/Site.h"

namespace unbracket::cxx {

class OwnerTypes {
public:
  /// A variable, member, function or typedef. Call it before its type is indexed.
  void indexDeclarator(Site &site, const clang::DeclaratorDecl *declaration);
  void indexType(Site &site, clang::TypeLoc type);
  void indexTemplateArgument(Site &site, const clang::TemplateArgumentLoc &argument);

  /// Respells the written type if `meant`, which has the ownership that clang inferred, owns.
  void spellOwner(Site &site, clang::TypeLoc written, clang::QualType meant);

private:
  void respell(Site &site, clang::TypeLoc written, llvm::StringRef owner);
  void respellBlock(Site &site, clang::BlockPointerTypeLoc block);
  void checkSharedSpecifiers(Site &site, const clang::DeclaratorDecl *declaration);

  /// Several declarators may share the tokens of one type.
  llvm::DenseSet<std::pair<unsigned, unsigned>> respelledTypes;
  llvm::DenseMap<clang::SourceLocation, clang::QualType> specifiedTypes;
  /// The ownership of each block pointer that has some, by its caret.
  llvm::DenseMap<clang::SourceLocation, clang::Qualifiers::ObjCLifetime> owningBlocks;
};

} // namespace unbracket::cxx

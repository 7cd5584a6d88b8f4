// What a class, a category or a protocol tells the runtime, as plain data.
#pragma once

#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclObjC.h"

namespace unbracket {

struct IvarPlace {
  const clang::ObjCIvarDecl *ivar = nullptr;
  uint64_t bitOffset = 0; ///< In the class's own struct.
};

/// A class's own ivars as one struct, at the offsets that clang gives them in the object.
///
/// Clang lets a subclass start in its superclass's tail padding, so the struct opens with `start` bytes that belong
/// to the superclass: just enough to put every ivar at its true alignment.
struct IvarLayout {
  llvm::SmallVector<IvarPlace> ivars;
  uint64_t start = 0;
};

/// The head of the list of all the class's own ivars that this file can see.
const clang::ObjCIvarDecl *firstIvarOf(const clang::ObjCInterfaceDecl *interface);

IvarLayout ivarLayoutOf(const clang::ObjCImplementationDecl *implementation);

/// The bit, within its first byte, at which a bit-field starts. Sliding a class never changes it.
unsigned firstBitOf(const clang::ObjCIvarDecl *ivar);

/// Whether another file can name the ivar.
bool isVisibleElsewhere(const clang::ObjCIvarDecl *ivar);

/// The methods that sends can reach, synthesized accessors included.
llvm::SmallVector<const clang::ObjCMethodDecl *> methodsOf(const clang::ObjCContainerDecl *container, bool ofClass);

/// Those of a class's extensions, its own, then those of the protocols that it adopts, each name once.
llvm::SmallVector<const clang::ObjCPropertyDecl *> propertiesOf(const clang::ObjCContainerDecl *container,
                                                                bool ofClass);

/// With each protocol that has no run-time object replaced by those that it inherits.
llvm::SmallVector<const clang::ObjCProtocolDecl *> protocolsOf(const clang::ObjCContainerDecl *container);

/// As in `-[Shelf(Sorting) take:]`.
std::string displayName(const clang::ObjCMethodDecl *method);

} // namespace unbracket

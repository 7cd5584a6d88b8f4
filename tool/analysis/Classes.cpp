#include "analysis/Classes.h"

#include "clang/AST/RecordLayout.h"
#include "llvm/ADT/SetVector.h"

using namespace clang;

namespace unbracket {

const ObjCIvarDecl *firstIvarOf(const ObjCInterfaceDecl *interface) {
  // Clang builds the list on first use, which is why the getter is not const.
  return const_cast<ObjCInterfaceDecl *>(interface)->all_declared_ivar_begin();
}

IvarLayout ivarLayoutOf(const ObjCImplementationDecl *implementation) {
  const ASTContext &context = implementation->getASTContext();
  const ObjCInterfaceDecl *interface = implementation->getClassInterface();
  const ObjCIvarDecl *first = firstIvarOf(interface);
  IvarLayout layout;
  if (!first)
    return layout;

  CharUnits alignment = CharUnits::One();
  for (const ObjCIvarDecl *ivar = first; ivar; ivar = ivar->getNextIvar())
    if (ivar->getIdentifier())
      alignment = std::max({alignment, context.getTypeAlignInChars(ivar->getType()),
                            context.toCharUnitsFromBits(ivar->getMaxAlignment())});
  const ASTRecordLayout &object = context.getASTObjCInterfaceLayout(interface);
  uint64_t firstByte = object.getFieldOffset(0) / context.getCharWidth();
  layout.start = firstByte % alignment.getQuantity();
  uint64_t origin = (firstByte - layout.start) * context.getCharWidth();
  for (const ObjCIvarDecl *ivar = first; ivar; ivar = ivar->getNextIvar())
    layout.ivars.push_back({ivar, object.getFieldOffset(layout.ivars.size()) - origin});
  return layout;
}

unsigned firstBitOf(const ObjCIvarDecl *ivar) {
  const ASTContext &context = ivar->getASTContext();
  return context.lookupFieldBitOffset(ivar->getContainingInterface(), ivar) % context.getCharWidth();
}

bool isVisibleElsewhere(const ObjCIvarDecl *ivar) {
  return ivar->getIdentifier() && !isa<ObjCImplementationDecl>(ivar->getLexicalDeclContext());
}

SmallVector<const ObjCMethodDecl *> methodsOf(const ObjCContainerDecl *container, bool ofClass) {
  SmallVector<const ObjCMethodDecl *> methods;
  for (const ObjCMethodDecl *method : container->methods())
    if (method->isClassMethod() == ofClass && !method->isDirectMethod())
      methods.push_back(method);
  return methods;
}

static void addProperties(const ObjCContainerDecl *container, bool ofClass,
                          llvm::DenseSet<const IdentifierInfo *> &seen,
                          SmallVectorImpl<const ObjCPropertyDecl *> &properties) {
  for (const ObjCPropertyDecl *property : container->properties())
    if (property->isClassProperty() == ofClass && seen.insert(property->getIdentifier()).second &&
        !property->isDirectProperty())
      properties.push_back(property);
}

static SmallVector<const ObjCProtocolDecl *> declaredProtocolsOf(const ObjCContainerDecl *container) {
  if (const auto *interface = dyn_cast<ObjCInterfaceDecl>(container))
    return SmallVector<const ObjCProtocolDecl *>(interface->all_referenced_protocols());
  if (const auto *category = dyn_cast<ObjCCategoryDecl>(container))
    return SmallVector<const ObjCProtocolDecl *>(category->protocols());
  return SmallVector<const ObjCProtocolDecl *>(cast<ObjCProtocolDecl>(container)->protocols());
}

SmallVector<const ObjCPropertyDecl *> propertiesOf(const ObjCContainerDecl *container, bool ofClass) {
  SmallVector<const ObjCPropertyDecl *> properties;
  llvm::DenseSet<const IdentifierInfo *> seen;
  if (const auto *interface = dyn_cast<ObjCInterfaceDecl>(container))
    for (const ObjCCategoryDecl *extension : interface->known_extensions())
      addProperties(extension, ofClass, seen, properties);
  addProperties(container, ofClass, seen, properties);
  if (isa<ObjCProtocolDecl>(container))
    return properties;

  llvm::SetVector<const ObjCProtocolDecl *> protocols;
  protocols.insert_range(declaredProtocolsOf(container));
  for (size_t index = 0; index < protocols.size(); ++index)
    if (const ObjCProtocolDecl *definition = protocols[index]->getDefinition()) {
      addProperties(definition, ofClass, seen, properties);
      protocols.insert_range(definition->protocols());
    }
  return properties;
}

SmallVector<const ObjCProtocolDecl *> protocolsOf(const ObjCContainerDecl *container) {
  llvm::SmallSetVector<const ObjCProtocolDecl *, 4> protocols;
  for (const ObjCProtocolDecl *declared : declaredProtocolsOf(container)) {
    const ObjCProtocolDecl *protocol =
        declared->hasDefinition() ? declared->getDefinition() : declared->getCanonicalDecl();
    if (protocol->isNonRuntimeProtocol())
      protocols.insert_range(protocolsOf(protocol));
    else
      protocols.insert(protocol);
  }
  return SmallVector<const ObjCProtocolDecl *>(protocols.getArrayRef());
}

std::string displayName(const ObjCMethodDecl *method) {
  const auto *container = cast<ObjCContainerDecl>(method->getDeclContext());
  std::string owner =
      isa<ObjCProtocolDecl>(container) ? container->getName().str() : method->getClassInterface()->getName().str();
  if (isa<ObjCCategoryDecl, ObjCCategoryImplDecl>(container) && !container->getName().empty())
    owner += ("(" + container->getName() + ")").str();
  return (method->isClassMethod() ? "+[" : "-[") + owner + " " + method->getSelector().getAsString() + "]";
}

} // namespace unbracket

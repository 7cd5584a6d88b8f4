#include "lower/c/Layouts.h"

#include "lower/c/Casts.h"

#include "clang/AST/Attr.h"

using namespace clang;

namespace unbracket {

static constexpr StringRef PaddedAtomic = "an _Atomic struct whose size is no power of two; pad the struct";

static bool isPaddedAtomic(QualType type, const ASTContext &context) {
  const auto *atomic = type->getAs<AtomicType>();
  return atomic && context.getTypeSize(type) != context.getTypeSize(atomic->getValueType());
}

/// gcc forgets the attributes of a declaration that has no members.
static void indexInheritedAttributes(Site &site, const RecordDecl *record) {
  SmallVector<std::string> inherited;
  for (const Attr *attribute : record->attrs()) {
    if (attribute->isInherited() && isa<PackedAttr>(attribute))
      inherited.emplace_back("packed");
    else if (const auto *aligned = dyn_cast<AlignedAttr>(attribute); aligned && aligned->isInherited())
      inherited.push_back("aligned(" +
                          std::to_string(aligned->getAlignment(site.context) / site.context.getCharWidth()) + ")");
  }
  if (!inherited.empty())
    site.replaceTokens(site.tokens.span(record->getBraceRange().getEnd()), "attribute",
                       "} __attribute__((" + llvm::join(inherited, ", ") + "))");
}

static void indexFlexibleArray(Site &site, const FieldDecl *field) {
  auto array = field->getTypeSourceInfo()->getTypeLoc().getAsAdjusted<IncompleteArrayTypeLoc>();
  if (array && (field->getParent()->isUnion() || field->getFieldIndex() == 0))
    site.replaceTokens(site.tokens.span(array.getRBracketLoc()), "declaration", "0]");
}

static void padAtomicMember(Site &site, const FieldDecl *field) {
  unsigned end = site.tokens.span(field).end;
  if (site.tokens[end].isNot(tok::semi))
    return site.refuse(field->getLocation(), "this declaration of " + PaddedAtomic);
  std::string aligned = "__attribute__((aligned(" +
                        std::to_string(site.context.getTypeSizeInChars(field->getType()).getQuantity()) + ")))";
  site.replaceTokens(Span::at(end), "declaration", " " + aligned + "; char : 0 " + aligned + ";");
}

/// gcc starts such a bit-field at its full alignment, and clang only if it would not fit otherwise.
static bool isOveralignedBitField(const FieldDecl *field, const ASTContext &context) {
  if (!field->isBitField() || field->isZeroLengthBitField())
    return false;
  const auto *packing = field->getParent()->getAttr<MaxFieldAlignmentAttr>();
  uint64_t offset = context.getFieldOffset(field);
  if (packing)
    return field->getMaxAlignment() > packing->getAlignment() && offset % packing->getAlignment() != 0;
  TypeInfo type = context.getTypeInfo(field->getType());
  bool isPacked = field->hasAttr<PackedAttr>() || field->getParent()->hasAttr<PackedAttr>();
  return !isPacked && type.Align > type.Width && offset % type.Align != 0;
}

void indexLayout(Site &site, const Decl *declaration) {
  if (const auto *record = dyn_cast<RecordDecl>(declaration); record && record->isThisDeclarationADefinition())
    return indexInheritedAttributes(site, record);
  if (!isa<FieldDecl, VarDecl>(declaration) || isa<ObjCIvarDecl>(declaration))
    return;
  QualType type = cast<ValueDecl>(declaration)->getType();
  const auto *field = dyn_cast<FieldDecl>(declaration);
  if (type->isArrayType() && isPaddedAtomic(site.context.getBaseElementType(type), site.context))
    site.refuse(declaration->getLocation(), "an array of " + PaddedAtomic);
  else if (field && isOveralignedBitField(field, site.context))
    site.refuse(field->getLocation(), "a bit-field with this alignment, which gcc would place elsewhere");
  else if (field && type->isIncompleteArrayType())
    indexFlexibleArray(site, field);
  else if (field && isPaddedAtomic(type, site.context))
    padAtomicMember(site, field);
}

// A variable has no padding, so to clear as many bytes as clang says would overrun it.
void indexSizeOfAtomic(Site &site, const UnaryExprOrTypeTraitExpr *question) {
  if (!isPaddedAtomic(question->getTypeOfArgument(), site.context) || isFromSystemMacro(site, question))
    return;
  if (question->getKind() == UETT_SizeOf && !question->isArgumentType() &&
      isa<DeclRefExpr>(question->getArgumentExpr()->IgnoreParens()))
    site.refuse(question->getExprLoc(), "the size of a variable that is " + PaddedAtomic);
  else
    spellValue(site, question);
}

} // namespace unbracket

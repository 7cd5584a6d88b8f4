#include "lower/Ivars.h"

#include "lower/Aggregates.h"
#include "lower/Debugging.h"
#include "lower/Declarations.h"
#include "model/Classes.h"

#include "clang/AST/ExprObjC.h"

using namespace clang;

namespace unbracket {

static Text throughStruct(Unit &unit, const ObjCIvarDecl *ivar, Text object) {
  return unit.text.format("$0($1)->$2", unit.symbols.ivars(ivar->getContainingInterface()), object, ivar->getName());
}

Text ownIvar(Unit &unit, const ObjCIvarDecl *ivar) { return throughStruct(unit, ivar, unit.text.code("self")); }

/// A bit-field has no address, so it is reached as the member of a struct that begins at its first byte.
static Text throughBits(Unit &unit, const ObjCIvarDecl *ivar, Text object) {
  StringRef tag = unit.symbols.derived(ivar, "_bits");
  if (unit.symbols.isFirstUse(tag)) {
    QualType type = ivar->getType().getCanonicalType();
    if (const EnumDecl *enumeration = type->getAsEnumDecl())
      type = enumeration->getIntegerType().getCanonicalType();
    Text padding = firstBitOf(ivar) ? unit.text.format("unsigned : $0;", firstBitOf(ivar)) : nullptr;
    unit.symbols.declareAtTop(unit.text.format("struct UB_LOOSE_BITS $0 { $1 $2 : $3; };", tag, padding,
                                               unit.types.declare(type, ivar->getName()), ivar->getBitWidthValue()));
  }
  return unit.text.format("UB_IVAR(struct $0, $1, $2).$3", tag, object, unit.symbols.importedIvarOffset(ivar),
                          ivar->getName());
}

Text lowerIvarReference(Unit &unit, const ObjCIvarRefExpr *reference) {
  const ObjCIvarDecl *ivar = reference->getDecl();
  Text object = unit.text.format(reference->isArrow() ? "$0" : "&$0", unit.primary(reference->getBase()));
  const ObjCImplementationDecl *implementation = ivar->getContainingInterface()->getImplementation();
  if (implementation && unit.tokens.find(implementation->getLocation()) < unit.tokens.find(reference->getLocation()))
    return throughStruct(unit, ivar, object);
  if (ivar->isBitField())
    return throughBits(unit, ivar, object);
  return unit.text.format("UB_IVAR($0, $1, $2)", TypePrinter::withoutCommas(unit.types.declare(ivar->getType())),
                          object, unit.symbols.importedIvarOffset(ivar));
}

/// Where a subclass may start has to be a member if the last ivar is a bit-field. It also keeps gcc from rewriting the
/// subclass's bytes when it stores those bits.
static bool needsEndMarker(const IvarLayout &layout) { return layout.ivars.back().ivar->isBitField(); }

Writer prepareIvarStruct(Unit &unit, const ObjCImplementationDecl *implementation) {
  IvarLayout layout = ivarLayoutOf(implementation);
  if (layout.ivars.empty())
    return [] { return nullptr; };

  SmallVector<Gaps::Comments> comments;
  for (const IvarPlace &place : layout.ivars) {
    Span span = place.ivar->getSynthesize() ? Span{} : unit.tokens.span(place.ivar);
    comments.push_back(span.empty() ? Gaps::Comments{} : unit.renderer.gaps.takeComments({span.begin, span.end + 1}));
  }
  return [&unit, implementation, layout, comments] {
    Composer &text = unit.text;
    SmallVector<Text> members;
    if (layout.start > 0)
      members.push_back(text.format("char ub_inherited[$0];", layout.start));
    for (auto [place, comment] : llvm::zip_equal(layout.ivars, comments)) {
      // C wants a named member before a flexible array, and a size for the layout.
      Text member =
          place.ivar->getType()->isIncompleteArrayType()
              ? text.code(unit.types.declare(unit.context.getAsArrayType(place.ivar->getType())->getElementType(),
                                             (place.ivar->getName() + "[0]").str()))
              : declarationHead(unit, place.ivar);
      members.append({comment.above, text.format("$0; $1", member, comment.beside)});
    }
    if (needsEndMarker(layout))
      members.push_back(text.code("char ub_end;"));
    const ObjCInterfaceDecl *interface = implementation->getClassInterface();
    return text.format("struct $0 {\n  $1\n};\nUB_IVARS($0, $2)$3\n\n", unit.symbols.ivars(interface),
                       text.lines(members), unit.symbols.derived(interface, "_ivars_offset"),
                       ivarsMacro(unit, interface));
  };
}

static bool needsConstruction(const ObjCIvarDecl *ivar) {
  const CXXRecordDecl *record = ivar->getType()->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
  return record && !record->hasTrivialDefaultConstructor();
}

static bool needsDestructor(const IvarLayout &layout) {
  return llvm::any_of(layout.ivars, [](const IvarPlace &place) { return place.ivar->getType().isDestructedType(); });
}

Text defineIvarLifetime(Unit &unit, const ObjCImplementationDecl *implementation) {
  IvarLayout layout = ivarLayoutOf(implementation);
  SmallVector<Text> construction, destruction;
  for (const auto &[ivar, offset] : layout.ivars) {
    if (needsConstruction(ivar))
      construction.push_back(unit.text.format("ub::construct($0);", ownIvar(unit, ivar)));
    if (ivar->getType().isDestructedType())
      destruction.insert(destruction.begin(), destroy(unit, ivar->getType(), ownIvar(unit, ivar)));
  }
  auto define = [&](StringRef suffix, ArrayRef<Text> statements) {
    return statements.empty() ? nullptr
                              : unit.text.format("static void $0($1 self) {\n  $2\n}",
                                                 unit.symbols.derived(implementation->getClassInterface(), suffix),
                                                 unit.types.id(), unit.text.lines(statements));
  };
  return unit.text.lines({define("_construct_ivars", construction), define("_destroy_ivars", destruction)});
}

static StringRef ownershipOf(const ObjCIvarDecl *ivar) {
  switch (ivar->getType().getObjCLifetime()) {
  case Qualifiers::OCL_Strong:
    return ", .ownership = UB_IVAR_STRONG";
  case Qualifiers::OCL_Weak:
    return ", .ownership = UB_IVAR_WEAK";
  case Qualifiers::OCL_ExplicitNone:
    return ", .ownership = UB_IVAR_UNRETAINED";
  default:
    return "";
  }
}

static StringRef accessInHeader(const ObjCIvarDecl *ivar) {
  if (!isa<ObjCInterfaceDecl>(ivar->getLexicalDeclContext()) ||
      ivar->getASTContext().getSourceManager().isInMainFile(ivar->getLocation()))
    return "";
  switch (ivar->getCanonicalAccessControl()) {
  case ObjCIvarDecl::Private:
    return ", .shown = UB_SHOWN_PRIVATE";
  case ObjCIvarDecl::Protected:
    return ", .shown = UB_SHOWN_PROTECTED";
  default:
    return ", .shown = UB_SHOWN_PUBLIC";
  }
}

IvarTables ivarTablesOf(Unit &unit, const ObjCImplementationDecl *implementation) {
  Composer &text = unit.text;
  IvarLayout layout = ivarLayoutOf(implementation);
  IvarTables tables;
  if (layout.ivars.empty())
    return tables;
  const ObjCInterfaceDecl *interface = implementation->getClassInterface();
  StringRef tag = unit.symbols.ivars(interface);
  Text end = needsEndMarker(layout) ? text.format("UB_OFFSET($0, ub_end)", tag)
                                    : text.format("UB_END($0, $1)", tag, layout.ivars.back().ivar->getName());
  tables.layout = text.format("{.offset = &$0, $1 .end = $2,\n           .alignment = __alignof__(struct $3)}",
                              unit.symbols.derived(interface, "_ivars_offset"),
                              layout.start ? text.format(".start = $0,", layout.start) : nullptr, end, tag);

  SmallVector<Text> offsets;
  for (const auto &[ivar, bitOffset] : layout.ivars) {
    if (!ivar->getIdentifier())
      continue;
    std::string encoding;
    unit.context.getObjCEncodingForType(ivar->getType(), encoding, ivar);
    Text offset = ivar->isBitField() ? text.format("$0", bitOffset / unit.context.getCharWidth())
                                     : text.format("UB_OFFSET($0, $1)", tag, ivar->getName());
    Text exported = nullptr;
    if (isVisibleElsewhere(ivar)) {
      StringRef variable = unit.symbols.ivarOffset(ivar);
      offsets.push_back(text.format("UB_EXPORT ub_offset $0 UB_SYMBOL($1) = 0;", variable, Symbols::ivarSymbol(ivar)));
      exported = text.format(", .exported = &$0", variable);
    }
    tables.entries.push_back(text.format(".name = $0, .type = $1, .offset = $2$3$4$5", quoted(ivar->getName()),
                                         quoted(encoding), offset, exported, ownershipOf(ivar), accessInHeader(ivar)));
    if (!ivar->getSynthesize())
      tables.entries.back() = text.tagged(tables.entries.back(), "ivar entry", ivar->getSourceRange());
  }
  tables.offsets = text.lines(offsets);
  if (llvm::any_of(layout.ivars, [](const IvarPlace &place) { return needsConstruction(place.ivar); }))
    tables.constructor = text.code(unit.symbols.derived(interface, "_construct_ivars"));
  if (needsDestructor(layout))
    tables.destructor = text.code(unit.symbols.derived(interface, "_destroy_ivars"));
  return tables;
}

} // namespace unbracket

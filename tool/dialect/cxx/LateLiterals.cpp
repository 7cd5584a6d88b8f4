#include "dialect/cxx/LateLiterals.h"

#include "analysis/StandardLibrary.h"
#include "dialect/cxx/LateSends.h"
#include "emit/Dialect.h"
#include "lower/objc/Literals.h"

#include "clang/AST/ExprCXX.h"
#include "llvm/ADT/MapVector.h"

using namespace clang;

namespace unbracket::cxx {

/// The token after which a type can be named at file scope, from `earliest` on. NoIndex if there is none.
static unsigned placeToName(const Site &site, QualType type, unsigned earliest) {
  type = type.getCanonicalType();
  if (type->isArrayType() || type->isPointerType())
    return placeToName(site, QualType(type->getPointeeOrArrayElementType(), 0), earliest);
  const TagDecl *tag = type->getAsTagDecl();
  if (!tag)
    return earliest;
  if (tag->getParentFunctionOrMethod() || llvm::is_contained({AS_private, AS_protected}, tag->getAccess()))
    return NoIndex;
  if (const auto *instance = dyn_cast<ClassTemplateSpecializationDecl>(tag))
    anyTypeArgument(instance->getTemplateArgs().asArray(),
                    [&](QualType argument) { return (earliest = placeToName(site, argument, earliest)) == NoIndex; });
  const unsigned declared = site.tokens.find(tag->getLocation());
  return declared == NoIndex ? earliest : std::max(earliest, declared);
}

static void indexBoxed(Site &site, const ObjCBoxedExpr *pattern) {
  for (const Instance &instance : site.facts.instantiations.of(pattern)) {
    const auto *boxed = cast<ObjCBoxedExpr>(instance.written);
    QualType type = boxed->getSubExpr()->IgnoreImplicit()->getType().getCanonicalType().getUnqualifiedType();
    if (const EnumDecl *enumeration = type->getAsEnumDecl())
      type = enumeration->getIntegerType().getCanonicalType();
    else if (type->isArrayType() || type->isPointerType())
      type = site.context.getPointerType(site.context.CharTy.withConst());
    const ObjCMethodDecl *method = boxed->getBoxingMethod();
    const unsigned place = method ? placeToName(site, type, site.tokens.find(method->getLocation())) : NoIndex;
    if (place == NoIndex)
      site.refuse(pattern->getExprLoc(), "boxing this in a template, as its type has no name outside");
    else if (site.symbols.isFirstUse("box " + site.types.declare(type)))
      site.edits.addAfter(place, [boxed, type](Emitter &out) {
        Text object = box(out, boxed, Operand::literal(type, out.text.code("ub_value")));
        return defineLate(out, "", "ub_box", "late, " + out.types.declare(type, "ub_value"),
                          out.text.format(out.facts.usesArc ? "adopt<$0>(ub_claim($1))" : "($0)$1",
                                          out.types.declareValue(boxed->getType()), object));
      });
  }
  site.replace(pattern, "literal",
               [pattern](Emitter &out) { return out.text.format("ub::box($0)", out.value(pattern->getSubExpr())); });
}

static void indexEncode(Site &site, const ObjCEncodeExpr *pattern) {
  SmallVector<std::pair<QualType, std::string>> encodings;
  for (const Instance &instance : site.facts.instantiations.of(pattern)) {
    auto &[type, encoding] = encodings.emplace_back(cast<ObjCEncodeExpr>(instance.written)->getEncodedType(), "");
    site.context.getObjCEncodingForType(type, encoding);
  }
  if (llvm::all_equal(llvm::make_second_range(encodings)))
    return site.replace(pattern, "encode",
                        [string = quoted(encodings.empty() ? "" : encodings.front().second)](Emitter &out) {
                          return out.text.code(string);
                        });
  for (const auto &[encoded, encoding] : encodings) {
    QualType type = encoded.getCanonicalType().getUnqualifiedType();
    const unsigned here = site.tokens.find(pattern->getBeginLoc()), place = placeToName(site, type, here);
    const CXXRecordDecl *record = type->getAsCXXRecordDecl();
    const Span closing = record && record->getIdentifier() && !record->getTemplateInstantiationPattern()
                             ? site.tokens.span(record->getBraceRange().getEnd())
                             : Span{};
    if (place == NoIndex && !closing.empty())
      site.replaceTokens(closing, "encode",
                         "public: static decltype(auto) ub_encoding() { return " + quoted(encoding) + "; } }");
    else if (place == NoIndex)
      site.refuse(pattern->getExprLoc(),
                  "@encode in a template, of a type that has no name outside its function or class");
    else if (site.symbols.isFirstUse("encode " + site.types.declare(type)))
      site.edits.addAfter(place, [type, string = quoted(encoding)](Emitter &out) {
        return defineLate(out, "", "ub_encode", "late, type<" + out.types.declare(type) + ">", out.text.code(string));
      });
  }
  site.replace(pattern, "encode", [pattern](Emitter &out) {
    Span type = out.tokens.span(pattern->getEncodedTypeSourceInfo()->getTypeLoc().getSourceRange());
    return out.text.format("ub_encode(ub::late(), ub::type<ub::plain<$0>>())", out.inside(type, pattern));
  });
}

static Text withObjects(Emitter &out, const Expr *literal, const ObjCMethodDecl *method, ArrayRef<Text> lists) {
  Composer &text = out.text;
  const bool hasKeys = lists.size() > 1;
  SmallVector<Text> arguments{text.code("ub_values.all")};
  if (hasKeys)
    arguments.push_back(text.code("ub_keys.all"));
  arguments.push_back(text.code("ub_values.count"));
  Text made = text.format("ub::in_order{$0}.then([]($1auto &&ub_values) {\n  return $2;\n})", text.join(lists, ", "),
                          hasKeys ? "auto &&ub_keys, " : "", makeCollection(out, literal, method, arguments));
  return out.dialect.fromObject(out, literal->getType(), made);
}

static bool indexArray(Site &site, const ObjCArrayLiteral *array) {
  if (llvm::none_of(array->children(), llvm::IsaPred<PackExpansionExpr>))
    return false;
  site.replace(array, "literal", [array](Emitter &out) {
    auto elements =
        llvm::map_to_vector(array->children(), [&](const Stmt *element) { return out.value(cast<Expr>(element)); });
    return withObjects(out, array, array->getArrayWithObjectsMethod(),
                       {out.text.format("ub::objects{$0}", out.text.join(elements, ", "))});
  });
  return true;
}

static bool indexDictionary(Site &site, const ObjCDictionaryLiteral *dictionary) {
  auto elements = llvm::map_to_vector(llvm::seq(dictionary->getNumElements()),
                                      [&](unsigned index) { return dictionary->getKeyValueElement(index); });
  if (llvm::none_of(elements, [](const ObjCDictionaryElement &element) { return element.isPackExpansion(); }))
    return false;
  site.replace(dictionary, "literal", [dictionary, elements](Emitter &out) {
    auto listOf = [&](Expr *ObjCDictionaryElement::*part) {
      return out.text.format("ub::objects{$0}",
                             out.text.join(llvm::map_to_vector(elements,
                                                               [&](const ObjCDictionaryElement &element) {
                                                                 return out.text.format(
                                                                     element.isPackExpansion() ? "$0..." : "$0",
                                                                     out.value(element.*part));
                                                               }),
                                           ", "));
    };
    return withObjects(out, dictionary, dictionary->getDictWithObjectsMethod(),
                       {listOf(&ObjCDictionaryElement::Key), listOf(&ObjCDictionaryElement::Value)});
  });
  return true;
}

bool indexLateLiteral(Site &site, const Expr *expression) {
  if (const auto *array = dyn_cast<ObjCArrayLiteral>(expression))
    return indexArray(site, array);
  if (const auto *dictionary = dyn_cast<ObjCDictionaryLiteral>(expression))
    return indexDictionary(site, dictionary);
  if (const auto *boxed = dyn_cast<ObjCBoxedExpr>(expression); boxed && boxed->isTypeDependent())
    indexBoxed(site, boxed);
  else if (const auto *encode = dyn_cast<ObjCEncodeExpr>(expression);
           encode && encode->getEncodedType()->isDependentType())
    indexEncode(site, encode);
  else
    return false;
  return true;
}

} // namespace unbracket::cxx

#include "lower/Method.h"

#include "lower/Annotations.h"
#include "lower/Locals.h"
#include "model/Targets.h"

#include "clang/AST/Attr.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace unbracket {

static std::string declarator(Unit &unit, const ObjCMethodDecl *method, bool namesParameters) {
  ASTContext &context = unit.context;
  QualType self = method->isClassMethod()
                      ? context.getObjCClassType()
                      : context.getObjCObjectPointerType(context.getObjCInterfaceType(method->getClassInterface()));
  SmallVector<std::string> parameters{unit.types.declare(self, namesParameters ? "self" : "")};
  if (!method->isDirectMethod())
    parameters.push_back(unit.types.selector() + " _cmd");
  for (const ParmVarDecl *parameter : method->parameters())
    parameters.push_back(
        unit.types.declareParameter(parameter->getType(), namesParameters ? unit.names.of(parameter) : ""));
  if (method->isVariadic())
    parameters.push_back("...");
  return unit.types.declareValue(method->getReturnType(),
                                 (unit.symbols.function(method) + "(" + llvm::join(parameters, ", ") + ")").str());
}

StringRef declareDirectMethod(Unit &unit, const ObjCMethodDecl *method) {
  StringRef function = unit.symbols.function(method);
  unit.helper(method->getCanonicalDecl(), "prototype", function + "_prototype", [&](StringRef) {
    return unit.text.format("UB_HIDDEN $0 UB_SYMBOL($1);", declarator(unit, method, false),
                            Symbols::methodSymbol("OBJC_DIRECT", method->getClassInterface(), method->getSelector(),
                                                  method->isClassMethod()));
  });
  return function;
}

// The label lets UB_OFFER_METHOD name the function, which C++ would mangle.
StringRef declareMethod(Unit &unit, const ObjCMethodDecl *method) {
  StringRef function = unit.symbols.function(method);
  unit.helper(method, "prototype", function + "_prototype", [&](StringRef) {
    return unit.text.format(unit.isCxx() ? "static $0 UB_SYMBOL($1);" : "static $0;", declarator(unit, method, false),
                            quoted(function));
  });
  return function;
}

Text methodSignature(Unit &unit, const ObjCMethodDecl *method) {
  if (method->isDirectMethod())
    declareDirectMethod(unit, method);
  else if (unit.optimizes && unit.isCxx() && isTargetElsewhere(method))
    declareMethod(unit, method);
  return unit.text.format("$0 $1 $2", attributesOf(unit, method), method->isDirectMethod() ? "" : "static",
                          declarator(unit, method, true));
}

Text directPrologue(Unit &unit, const ObjCMethodDecl *method) {
  if (!method->isDirectMethod())
    return nullptr;
  Composer &text = unit.text;
  QualType result = method->getReturnType();
  Text initialization = method->isClassMethod()
                            ? text.format("self = UB_CAST(Class (*)(ub_id, ub_sel), objc_msgSend)(self, $0);",
                                          unit.symbols.selector(GetNullarySelector("self", unit.context)))
                            : nullptr;
  Text command = method->getCmdDecl() && unit.variables.useOf(method->getCmdDecl()).isMentioned
                     ? text.format("ub_sel _cmd = $0;", unit.symbols.selector(method->getSelector()))
                     : nullptr;
  return text.format("$0\nif (!self)\n  $1;\n$2", initialization,
                     result->isVoidType() ? text.code("return")
                                          : text.format("return UB_ZERO($0)", unit.types.declareValue(result)),
                     command);
}

static Text adoptSelf(Unit &unit, const ObjCMethodDecl *method) {
  if (!unit.usesArc())
    return nullptr;
  if (method->hasAttr<NSConsumesSelfAttr>())
    return unit.text.code("UB_OWN_UNTIL_EXIT(self);");
  const ObjCInterfaceDecl *interface = method->getClassInterface();
  if (method->getMethodFamily() == OMF_dealloc && interface->getSuperClass())
    return unit.text.format("UB_SUPER_DEALLOC_AT_EXIT(self, $0, _cmd);", unit.symbols.classSlot(interface));
  return method->isInstanceMethod() && !method->getSelfDecl()->isARCPseudoStrong()
             ? unit.text.code("UB_RETAIN_UNTIL_EXIT(self);")
             : nullptr;
}

Text lowerMethod(Unit &unit, const ObjCMethodDecl *method) {
  llvm::SaveAndRestore current(unit.method, method);
  SmallVector<Text> prologue{adoptSelf(unit, method)};
  prologue.append(prologueOf(unit, method, method->parameters()));
  prologue.push_back(directPrologue(unit, method));
  SmallVector<Text> parts{methodSignature(unit, method), unit.text.space()};
  unit.renderer.gaps.appendGap(unit.tokens.span(method->getBody()).begin, parts);
  parts.push_back(unit.braces(method->getBody(), prologue));
  return unit.text.group(parts, unit.renderer.gaps.indentationOf(unit.tokens.span(method).begin));
}

void indexFunction(Unit &unit, const FunctionDecl *function) {
  if (!function->doesThisDeclarationHaveABody() || !isa<CompoundStmt>(function->getBody()) || function->isDefaulted())
    return;
  // A body on one line is spread out once it has grown.
  Span body = unit.tokens.span(function->getBody());
  Text spacing = unit.renderer.gaps.spacingBefore(body.begin + 1);
  bool isCramped = function->getBody()->getBeginLoc().isFileID() && !(spacing && spacing->breaksLine()) &&
                   unit.effects.of(function->getBody()).isObjectiveC;
  if (!isCramped && !unit.regions.allocatesInTry(function) &&
      llvm::none_of(function->parameters(),
                    [&](const VarDecl *parameter) { return isManagedParameter(unit, parameter); }))
    return;
  unit.replace(body, function, "function", [&unit, function] {
    return unit.braces(function->getBody(), prologueOf(unit, function, function->parameters()));
  });
}

} // namespace unbracket

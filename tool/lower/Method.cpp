#include "lower/Method.h"

#include "lower/Annotations.h"

#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace unbracket {

Text methodSignature(Unit &unit, const ObjCMethodDecl *method) {
  ASTContext &context = unit.context;
  QualType self = method->isClassMethod()
                      ? context.getObjCClassType()
                      : context.getObjCObjectPointerType(context.getObjCInterfaceType(method->getClassInterface()));
  SmallVector<std::string> parameters{unit.types.declare(self, "self"), unit.types.selector() + " _cmd"};
  for (const ParmVarDecl *parameter : method->parameters())
    parameters.push_back(unit.types.declareParameter(parameter->getType(), unit.names.of(parameter)));
  if (method->isVariadic())
    parameters.push_back("...");
  std::string declarator = (unit.symbols.function(method) + "(" + llvm::join(parameters, ", ") + ")").str();
  return unit.text.format("$0 static $1", attributesOf(unit, method),
                          unit.types.declareValue(method->getReturnType(), declarator));
}

Text lowerMethod(Unit &unit, const ObjCMethodDecl *method) {
  llvm::SaveAndRestore current(unit.method, method);
  SmallVector<Text> parts{methodSignature(unit, method), unit.text.space()};
  unsigned open = unit.tokens.span(method->getBody()).begin;
  unit.renderer.gaps.appendGap(open, parts);
  parts.push_back(unit.braces(method->getBody(), {}));
  return unit.text.group(parts, unit.renderer.gaps.indentationOf(unit.tokens.span(method).begin));
}

} // namespace unbracket

#include "explain/Shapes.h"

#include "analysis/Classes.h"
#include "analysis/OwnershipPlan.h"
#include "explain/Mapping.h"
#include "explain/TypeWords.h"

#include "clang/AST/RecordLayout.h"

using namespace clang;
namespace json = llvm::json;

namespace unbracket {

static json::Object field(StringRef name, StringRef type, uint64_t offset, uint64_t size, StringRef note,
                          bool isOwn = true) {
  return json::Object{{"name", jsonString(name)}, {"type", jsonString(type)},
                      {"offset", offset},         {"size", size},
                      {"note", jsonString(note)}, {"isOwn", isOwn}};
}

static std::string spelled(QualType type, const ASTContext &context) {
  return type.getUnqualifiedType().getAsString(context.getPrintingPolicy());
}

static StringRef ownershipOf(QualType type) {
  switch (type.getObjCLifetime()) {
  case Qualifiers::OCL_Strong:
    return "strong";
  case Qualifiers::OCL_Weak:
    return "weak";
  case Qualifiers::OCL_ExplicitNone:
    return "unretained";
  default:
    return "";
  }
}

static unsigned lineOf(const Output &output, SourceLocation location) {
  const SourceManager &manager = output.source.manager;
  const SourceLocation written = manager.getFileLoc(location);
  return manager.isWrittenInMainFile(written) ? manager.getSpellingLineNumber(written) : 0;
}

static json::Object describeClass(const Output &output, const ObjCImplementationDecl *implementation) {
  const ASTContext &context = output.context;
  const ObjCInterfaceDecl *interface = implementation->getClassInterface();
  SmallVector<const ObjCInterfaceDecl *> ancestry;
  for (const ObjCInterfaceDecl *each = interface; each && each->hasDefinition(); each = each->getSuperClass())
    ancestry.push_back(each);

  json::Array names, fields;
  for (const ObjCInterfaceDecl *each : llvm::reverse(ancestry)) {
    names.push_back(jsonString(each->getName()));
    const ASTRecordLayout &layout = context.getASTObjCInterfaceLayout(each);
    unsigned index = 0;
    for (const ObjCIvarDecl *ivar = firstIvarOf(each); ivar; ivar = ivar->getNextIvar())
      fields.push_back(field(ivar->getName(), spelled(ivar->getType(), context), layout.getFieldOffset(index++),
                             ivar->isBitField() ? ivar->getBitWidthValue() : context.getTypeSize(ivar->getType()),
                             each == interface ? ownershipOf(ivar->getType()).str() : "from " + each->getNameAsString(),
                             each == interface));
  }
  return json::Object{{"ancestry", std::move(names)},
                      {"line", lineOf(output, implementation->getLocation())},
                      {"size", context.toBits(context.getASTObjCInterfaceLayout(interface).getSize())},
                      {"fields", std::move(fields)}};
}

json::Array describeClasses(const Output &output) {
  json::Array classes;
  for (const Decl *declaration : output.context.getTranslationUnitDecl()->decls())
    if (const auto *implementation = dyn_cast<ObjCImplementationDecl>(declaration))
      classes.push_back(describeClass(output, implementation));
  return classes;
}

static StringRef meaningOf(Capture::Kind kind) {
  switch (kind) {
  case Capture::Object:
    return "retained by a heap copy";
  case Capture::Block:
    return "copied with this block";
  case Capture::Weak:
    return "weak: nil once the object is gone";
  case Capture::Aggregate:
    return "copied member by member";
  case Capture::ByReference:
    return "points to the shared __block variable";
  default:
    return "a copy of the value";
  }
}

json::Object describeBlock(const Output &output, const BlockExpr *block) {
  const ASTContext &context = output.context;
  json::Array fields;
  uint64_t end = 0, alignment = 1;
  const auto add = [&](StringRef name, QualType shown, QualType stored, StringRef note, bool isCapture) {
    const TypeInfo info = context.getTypeInfo(stored);
    const uint64_t offset = llvm::alignTo(end, info.Align);
    fields.push_back(field(name, spelled(shown, context), offset, info.Width, note, isCapture));
    end = offset + info.Width;
    alignment = std::max<uint64_t>(alignment, info.Align);
  };

  const QualType pointer = context.VoidPtrTy, integer = context.IntTy;
  const SmallVector<Capture> captures = output.facts.ownership.capturesOf(block->getBlockDecl());
  add("isa", pointer, pointer,
      !block->getBlockDecl()->hasCaptures() ? "a global block" : "a stack block, until it is copied", false);
  add("flags", integer, integer, "", false);
  add("reserved", integer, integer, "", false);
  add("invoke", pointer, pointer, "the function", false);
  add("descriptor", pointer, pointer, "size, signature and helpers", false);
  for (const Capture &capture : captures) {
    const QualType type = capture.variable->getType();
    add(capture.variable->getName(), type, capture.kind == Capture::ByReference ? pointer : type,
        meaningOf(capture.kind), true);
  }
  if (block->getBlockDecl()->capturesCXXThis())
    add("this", pointer, pointer, "the enclosing C++ object", true);

  const Decl *owner = block->getBlockDecl()->getNonClosureAncestor();
  const auto *method = dyn_cast_or_null<ObjCMethodDecl>(owner);
  const auto *function = dyn_cast_or_null<FunctionDecl>(owner);
  return json::Object{{"owner", jsonString(method     ? displayName(method)
                                           : function ? function->getNameAsString()
                                                      : "the file")},
                      {"line", lineOf(output, block->getBeginLoc())},
                      {"signature", jsonString(summarize(context.getObjCEncodingForBlock(block)))},
                      {"size", llvm::alignTo(end, alignment)},
                      {"isLambda", context.getLangOpts().CPlusPlus != 0},
                      {"fields", std::move(fields)}};
}

} // namespace unbracket

#include "lower/Block.h"

#include "lower/Aggregates.h"
#include "lower/ByReference.h"
#include "lower/Locals.h"
#include "lower/Outlining.h"
#include "lower/Sequence.h"
#include "model/Captures.h"
#include "model/ResultConvention.h"

using namespace clang;

namespace unbracket {
namespace {

class BlockWriter {
public:
  BlockWriter(Unit &unit, const BlockExpr *block)
      : unit(unit), text(unit.text), block(block), declaration(block->getBlockDecl()),
        region(unit.regions.openedBy(declaration)), captures(capturesOf(declaration, unit.variables)),
        tag(unit.names.global(unit.declarationName + "_block")), invoke(unit.names.global(tag + "_invoke")),
        descriptor(unit.names.global(tag + "_descriptor")) {}

  Text write(bool mayRepeat) {
    SmallVector<Text> fields =
        llvm::map_to_vector(captures, [&](const Capture &capture) { return text.format("$0;", declare(capture)); });
    SmallVector<Text> parts{
        text.format("struct $0 {\n  struct ub_block_header ub_header;\n  $1\n};", tag, text.lines(fields)),
        text.format("$0;", signature())};
    describe(parts);
    Text literal = captures.empty() ? writeGlobal(parts) : writeOnStack(parts, mayRepeat);
    unit.before.push_back(text.tagged(text.lines(parts), "block structure", block->getSourceRange()));
    outline(unit, region, [&] { return text.tagged(writeFunction(), "block function", block->getSourceRange()); });
    return literal;
  }

private:
  StringRef nameOf(const Capture &capture) const { return unit.names.of(capture.variable); }
  Text field(StringRef holder, const Capture &capture) { return text.format("$0$1", holder, nameOf(capture)); }

  std::string declare(const Capture &capture) {
    if (capture.kind == Capture::ByReference)
      return ("struct " + byReferenceStruct(unit, capture.variable) + " *" + nameOf(capture)).str();
    return unit.types.declareValue(capture.variable->getType(), nameOf(capture));
  }

  Text signature() {
    SmallVector<std::string> parameters{("struct " + tag + " *" + unit.names.local("block")).str()};
    for (const ParmVarDecl *parameter : declaration->parameters())
      parameters.push_back(unit.types.declareParameter(
          parameter->getType(), parameter->getIdentifier() ? unit.names.of(parameter)
                                                           : unit.names.local("unused" + Twine(parameters.size()))));
    if (declaration->isVariadic())
      parameters.push_back("...");
    return text.format("static $0", unit.types.declareValue(block->getFunctionType()->getReturnType(),
                                                            (invoke + "(" + llvm::join(parameters, ", ") + ")").str()));
  }

  Text writeFunction() {
    SmallVector<Text> prologue;
    for (const Capture &capture : captures)
      if (unit.regions.reach(capture.variable, region) == Reach::ByName)
        prologue.push_back(text.format("$0 = $1->$2;", declare(capture), unit.names.local("block"), nameOf(capture)));
    prologue.append(prologueOf(unit, declaration, declaration->parameters()));
    return text.format("$0 $1", signature(), unit.braces(declaration->getBody(), prologue));
  }

  static StringRef fieldKind(Capture::Kind kind) {
    return kind == Capture::Object  ? "UB_FIELD_IS_OBJECT"
           : kind == Capture::Block ? "UB_FIELD_IS_BLOCK"
                                    : "UB_FIELD_IS_BYREF";
  }

  Text copyStatement(const Capture &capture) {
    Text to = field("ub_to->", capture), from = field("ub_from->", capture);
    QualType type = capture.variable->getType();
    if (capture.kind == Capture::Weak)
      return text.format("ub_copy_weak(&$0, &$1);", to, from);
    if (capture.kind != Capture::Aggregate)
      return text.format("ub_block_assign(&$0, $1, $2);", to, from, fieldKind(capture.kind));
    Text settled = settle(unit, type, to);
    return text.format("$0 = $1;\n$2", to, copyOf(unit, type, from), settled ? text.format("$0;", settled) : nullptr);
  }

  Text disposeStatement(const Capture &capture) {
    Text place = field("ub_from->", capture);
    if (capture.kind == Capture::Weak || capture.kind == Capture::Aggregate)
      return destroy(unit, capture.variable->getType(), place);
    return text.format("ub_block_dispose($0, $1);", place, fieldKind(capture.kind));
  }

  bool hasHelpers() const {
    return llvm::any_of(captures, [](const Capture &capture) { return capture.kind != Capture::Bytes; });
  }

  void describe(SmallVectorImpl<Text> &parts) {
    std::string encoding = quoted(unit.context.getObjCEncodingForBlock(block));
    if (!hasHelpers()) {
      parts.push_back(text.format("UB_DESCRIPTOR($0, struct $1, $2);", descriptor, tag, encoding));
      return;
    }
    SmallVector<Text> copies, disposals;
    for (const Capture &capture : captures)
      if (capture.kind != Capture::Bytes) {
        copies.push_back(copyStatement(capture));
        disposals.insert(disposals.begin(), disposeStatement(capture));
      }
    StringRef copy = unit.names.global(tag + "_copy"), dispose = unit.names.global(tag + "_dispose");
    parts.push_back(
        text.format("static void $0(struct $1 *ub_to, struct $1 *ub_from) {\n  $2\n}", copy, tag, text.lines(copies)));
    parts.push_back(text.format("static void $0(struct $1 *ub_from) {\n  $2\n}", dispose, tag, text.lines(disposals)));
    parts.push_back(text.format("UB_DESCRIPTOR_WITH_HELPERS($0, struct $1, $2, $3, $4);", descriptor, tag, copy,
                                dispose, encoding));
  }

  Text header(StringRef macro) {
    bool isInMemory =
        resultConventionOf(block->getFunctionType()->getReturnType(), unit.context) == ResultConvention::Memory;
    return text.format("$0($1, &$2, UB_BLOCK_HAS_SIGNATURE$3$4)", macro, invoke, descriptor,
                       hasHelpers() ? " | UB_BLOCK_HAS_COPY_DISPOSE" : "", isInMemory ? " | UB_BLOCK_USE_STRET" : "");
  }

  Text writeGlobal(SmallVectorImpl<Text> &parts) {
    StringRef name = unit.names.global(tag + "_literal");
    parts.push_back(text.format("static struct $0 $1 = {\n    $2};", tag, name, header("UB_GLOBAL_BLOCK")));
    return text.format("UB_OBJECT($0)", name);
  }

  Text writeOnStack(SmallVectorImpl<Text> &parts, bool mayRepeat) {
    StringRef storage = unit.names.freshLocal("block");
    SmallVector<Text> values{header(".ub_header = UB_STACK_BLOCK")}, releases, settling;
    for (const Capture &capture : captures) {
      QualType type = capture.variable->getType();
      Text value = capture.kind == Capture::ByReference ? byReferencePointer(unit, capture.variable)
                                                        : lowerVariable(unit, capture.variable);
      if (capture.isOwnedOnStack) {
        value = copyOf(unit, type, value);
        releases.insert(releases.begin(), destroy(unit, type, field("ub_from->", capture)));
        settling.push_back(settle(unit, type, field((storage + ".").str(), capture)));
      }
      values.push_back(text.format(".$0 = $1", nameOf(capture), value));
    }
    Text literal = text.format("UB_BLOCK($0,\n    $1)", storage, text.join(values, ",\n"));
    if (releases.empty()) {
      unit.currentStatement.storage.push_back(text.format("struct $0 $1;", tag, storage));
      return literal;
    }

    StringRef leave = unit.names.global(tag + "_leave");
    parts.push_back(
        text.format("static inline void $0(struct $1 *ub_from) {\n  $2\n}", leave, tag, text.lines(releases)));
    unit.currentStatement.storage.push_back(text.format("UB_AT_EXIT($0) struct $1 $2 = {0};", leave, tag, storage));
    unit.currentStatement.storageHasCleanup = true;
    if (Text settled = text.join(settling, ", "))
      literal = text.format("((void)$0,\n    $1, UB_OBJECT($2))", literal, settled, storage);
    return mayRepeat ? text.format("($0(&$1), $2)", leave, storage, literal) : literal;
  }

  Unit &unit;
  Composer &text;
  const BlockExpr *block;
  const BlockDecl *declaration;
  const Region *region;
  SmallVector<Capture> captures;
  StringRef tag, invoke, descriptor;
};

} // namespace

void indexBlock(Unit &unit, const Ancestry &ancestry, const BlockExpr *block) {
  bool mayRepeat = block->getBlockDecl()->hasCaptures() && reserveStorage(unit, ancestry);
  unit.replace(block, "block", [&unit, block, mayRepeat] { return BlockWriter(unit, block).write(mayRepeat); });
}

} // namespace unbracket

#include "lower/Try.h"

#include "lower/Aggregates.h"
#include "lower/ByReference.h"
#include "lower/Jumps.h"
#include "lower/Locals.h"
#include "lower/Outlining.h"
#include "render/Layout.h"

#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace unbracket {
namespace {

/// What the function of a @try is given: each entry is a field, its value, and a variable of the same name inside.
struct Frame {
  SmallVector<Text> fields, values, prologue;
};

class TryWriter {
public:
  TryWriter(Unit &unit, const ObjCAtTryStmt *attempt, Result result, StringRef lastParameter)
      : unit(unit), text(unit.text), attempt(attempt), result(result), lastParameter(lastParameter),
        frame(unit.names.local("frame")), caught(unit.names.local("caught")), outcome(unit.names.local("outcome")),
        resultName(unit.names.local("result")) {}

  Text write() {
    const Region *body = unit.regions.openedBy(attempt->getTryBody());
    auto writeBody = [&](ArrayRef<Text> prologue) {
      return unit.braces(attempt->getTryBody(), prologue, finished(body));
    };
    auto withHandlers = [&] { return call(body, writeBody, [&] { return handlers(); }); };
    const ObjCAtFinallyStmt *finally = attempt->getFinallyStmt();
    if (!finally)
      return withHandlers();
    auto writeFinally = [&] {
      return text.format("$0\nif ($1 == UB_THROWN)\n  ub_rethrow();",
                         unit.braces(finally->getFinallyBody(), {commentsBefore(finally, finally->getFinallyBody())}),
                         outcome);
    };
    if (attempt->getNumCatchStmts() == 0)
      return call(body, writeBody, writeFinally);
    auto writeBoth = [&](ArrayRef<Text> prologue) {
      return text.format("{\n  $0\n  $1\n  $2\n}", text.lines(prologue), withHandlers(), finished(body->parent));
    };
    return call(body->parent, writeBoth, writeFinally);
  }

private:
  Text finished(const Region *region) { return region->exits.empty() ? nullptr : text.code("return UB_FINISHED;"); }
  /// Those between a clause's body and the brace that ends the clause before it.
  Text commentsBefore(const Stmt *clause, const Stmt *body) {
    return unit.renderer.gaps.leftovers({unit.tokens.span(clause).begin - 1, unit.tokens.span(body).begin + 1});
  }
  bool isOutermost() const { return !unit.region || !unit.region->isTry(); }

  void add(Frame &contents, StringRef name, const std::string &declaration, Text value) {
    contents.fields.push_back(text.format("$0;", declaration));
    contents.values.push_back(text.format(".$0 = $1", name, value));
    contents.prologue.push_back(text.format("$0 = $1->$2;", declaration, frame, name));
  }

  /// A variable-length array travels as its address and its lengths.
  void addVariablyModified(Frame &contents, const VarDecl *variable) {
    StringRef name = unit.names.of(variable);
    QualType whole = variable->getType().getCanonicalType();
    llvm::DenseMap<const Expr *, StringRef> lengths;
    Text level = lowerVariable(unit, variable);
    contents.fields.push_back(text.format("void *$0;", name));
    contents.values.push_back(text.format(".$0 = (void *)&$1", name, level));
    for (QualType type = whole; type->isVariablyModifiedType() && !type->isFunctionType();
         level = text.format("*$0", level)) {
      if (const VariableArrayType *array = unit.context.getAsVariableArrayType(type)) {
        StringRef length = lengths[array->getSizeExpr()] = unit.names.local(name + "_length" + Twine(lengths.size()));
        add(contents, length, ("ub_size " + length).str(), text.format("sizeof($0) / sizeof(*$0)", level));
      }
      type = type->isPointerType() ? type->getPointeeType() : unit.context.getAsArrayType(type)->getElementType();
    }
    llvm::SaveAndRestore<decltype(unit.types.writeLength)> printing(
        unit.types.writeLength, [&](const Expr *length) { return lengths.lookup(length).str(); });
    contents.prologue.push_back(
        text.format("$0 = $1->$2;", unit.types.declare(whole, ("*" + name).str()), frame, name));
  }

  void addCapture(Frame &contents, const VarDecl *variable, const Region *region) {
    StringRef name = unit.names.of(variable);
    QualType type = variable->getType();
    if (unit.variables.isByReference(variable))
      add(contents, name, ("struct " + byReferenceStruct(unit, variable) + " *" + name).str(),
          byReferencePointer(unit, variable));
    else if (type->isVariablyModifiedType())
      addVariablyModified(contents, variable);
    else if (unit.regions.reach(variable, region) == Reach::ByName)
      add(contents, name, unit.types.declareValue(type, name), lowerVariable(unit, variable));
    else
      // The gdb script knows by `const` that the pointer stands for the variable.
      add(contents, name, unit.types.declare(type, ((unit.isForDebugger ? "*const " : "*") + name).str()),
          text.addressOf(lowerVariable(unit, variable)));
  }

  bool resultOwns() const {
    return result.isRetained || (result.type->isRecordType() && result.type.isDestructedType());
  }

  /// The outermost @try declares what all those inside it point to.
  void addShared(Frame &contents, const Region *region, SmallVectorImpl<Text> &statements) {
    bool returns = llvm::any_of(region->exits, [](const Exit &exit) { return exit.kind == Exit::Return; });
    if (returns && !result.type->isVoidType()) {
      std::string variable = unit.types.declareValue(result.type, resultName);
      if (isOutermost())
        statements.push_back(resultOwns()
                                 ? text.format("UB_AT_EXIT($0) $1 = {0};", destructorOf(unit, result.type), variable)
                                 : text.format("$0;", variable));
      add(contents, resultName, unit.types.declareValue(result.type, ("*" + resultName).str()),
          text.format(isOutermost() ? "&$0" : "$0", resultName));
    }
    if (region->callsAlloca) {
      StringRef name = unit.names.local("arena");
      add(contents, name, ("struct ub_arena *" + name).str(), text.format(isOutermost() ? "&$0" : "$0", name));
    }
    if (region->startsVariadicArguments) {
      StringRef name = unit.names.local("variadic");
      if (isOutermost())
        statements.push_back(text.format("__builtin_va_list $0;\n__builtin_va_start($0, $1);", name, lastParameter));
      add(contents, name, ("__builtin_va_list *" + name).str(), text.format(isOutermost() ? "&$0" : "$0", name));
    }
  }

  Text resume(const Exit &exit) {
    if (exit.target != unit.region)
      return text.format("return $0;", outcome);
    if (exit.kind == Exit::Goto)
      return text.format("goto $0;", exit.label->getName());
    if (exit.kind != Exit::Return)
      return text.code(exit.kind == Exit::Break ? "break;" : "continue;");
    if (result.type->isVoidType())
      return text.code("return;");
    Text value = text.code(resultName);
    if (resultOwns())
      value = result.isRetained ? text.format("ub_take($0)", addressOfObject(unit, result.type, value))
                                : copyOf(unit, result.type, value);
    return result.returnOwned(unit, value);
  }

  Text call(const Region *region, llvm::function_ref<Text(ArrayRef<Text>)> writeBody,
            llvm::function_ref<Text()> afterwards) {
    Frame contents;
    SmallVector<Text> statements;
    for (const VarDecl *variable : region->captures)
      addCapture(contents, variable, region);
    addShared(contents, region, statements);

    StringRef function = unit.names.global(unit.declarationName + "_try");
    bool isSimple = region->exits.empty();
    Text signature = text.format("static $0 $1(void *ub_frame)", isSimple ? "void" : "int", function);
    Text definition = nullptr;
    if (!contents.fields.empty()) {
      StringRef tag = unit.names.global(function + "_frame");
      definition = text.format("struct $0 {\n  $1\n};", tag, text.lines(contents.fields));
      statements.push_back(text.format("struct $0 $1 = {$2};", tag, frame,
                                       text.wrappedList(llvm::map_to_vector(contents.values, inlineCode))));
      contents.prologue.insert(contents.prologue.begin(), text.format("struct $0 *$1 = ub_frame;", tag, frame));
    }
    unit.before.push_back(text.format("$0\n$1;", definition, signature));
    outline(unit, region, [&] {
      return text.tagged(text.format("$0 $1", signature, writeBody(contents.prologue)), "body of @try",
                         attempt->getSourceRange());
    });

    statements.push_back(text.format("UB_END_CATCH_AT_EXIT struct ub_caught $0 = {0};", caught));
    statements.push_back(text.format("int $0 = $1($2, $3, &$4);", outcome, isSimple ? "ub_try_simple" : "ub_try",
                                     function, definition ? ("&" + frame).str() : "0", caught));
    statements.push_back(afterwards());
    for (const Exit &exit : region->exits)
      statements.push_back(text.format("if ($0 == $1)\n  $2", outcome, outcomeOf(unit, exit), resume(exit)));
    return text.format("{\n  $0\n}", text.lines(statements));
  }

  Text test(const VarDecl *parameter) {
    if (!parameter)
      return text.format("ub_caught_anything(&$0)", caught);
    const ObjCInterfaceDecl *interface = parameter->getType()->castAs<ObjCObjectPointerType>()->getInterfaceDecl();
    return interface ? text.format("ub_caught_instance_of(&$0, $1)", caught, unit.symbols.classSlot(interface))
                     : text.format("ub_caught_object(&$0)", caught);
  }

  Text handlers() {
    SmallVector<Text> branches;
    for (const ObjCAtCatchStmt *handler : attempt->catch_stmts()) {
      const VarDecl *parameter = handler->getCatchParamDecl();
      Text declaration = parameter && unit.variables.useOf(parameter).isMentioned
                             ? declareWithValue(unit, parameter, text.format("$0.ub_object", caught))
                             : nullptr;
      branches.push_back(text.format(
          "if ($0) $1", test(parameter),
          unit.braces(handler->getCatchBody(), {commentsBefore(handler, handler->getCatchBody()), declaration})));
    }
    branches.push_back(text.format("{\n  ub_rethrow();\n}"));
    return text.format("if ($0 == UB_THROWN) {\n  $1\n}", outcome, text.join(branches, " else "));
  }

  Unit &unit;
  Composer &text;
  const ObjCAtTryStmt *attempt;
  Result result;
  StringRef lastParameter, frame, caught, outcome, resultName;
};

StringRef lastParameterOf(const Decl *function) {
  ArrayRef<ParmVarDecl *> parameters = isa<FunctionDecl>(function)     ? cast<FunctionDecl>(function)->parameters()
                                       : isa<ObjCMethodDecl>(function) ? cast<ObjCMethodDecl>(function)->parameters()
                                                                       : cast<BlockDecl>(function)->parameters();
  return parameters.empty() ? "" : parameters.back()->getName();
}

} // namespace

void indexTry(Unit &unit, const Ancestry &ancestry, const ObjCAtTryStmt *attempt) {
  unit.replace(unit.tokens.span(attempt), attempt, "@try",
               [&unit, attempt, result = Result::of(unit, ancestry), last = lastParameterOf(ancestry.function())] {
                 return TryWriter(unit, attempt, result, last).write();
               });
}

} // namespace unbracket

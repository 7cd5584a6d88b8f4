#include "lower/exceptions/Try.h"

#include "emit/Dialect.h"
#include "lower/arc/Aggregates.h"
#include "lower/arc/Return.h"
#include "lower/blocks/ByReference.h"
#include "lower/c/Outlining.h"
#include "lower/exceptions/Jumps.h"

#include "clang/AST/Attr.h"
#include "clang/Basic/Builtins.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace unbracket {
namespace {

/// What the function of a @try is given: each entry is a field, its value, and a variable of the same name inside.
struct Frame {
  SmallVector<Text> fields, values, prologue;
};

const ParmVarDecl *lastParameterOf(const Decl *function) {
  ArrayRef<ParmVarDecl *> parameters = isa<FunctionDecl>(function)     ? cast<FunctionDecl>(function)->parameters()
                                       : isa<ObjCMethodDecl>(function) ? cast<ObjCMethodDecl>(function)->parameters()
                                                                       : cast<BlockDecl>(function)->parameters();
  return parameters.back();
}

StringRef nameOfQuery(const CallExpr *query) {
  return query->getBuiltinCallee() == Builtin::BI__builtin_return_address ? "return_address" : "frame_address";
}

/// Those of the user's function that decide how its statements are compiled.
Text inheritedAttributes(Composer &text, const Decl *function) {
  SmallVector<Text> attributes;
  if (const auto *target = function->getAttr<TargetAttr>())
    attributes.push_back(text.format("target($0)", quoted(target->getFeaturesStr())));
  for (const auto *exemption : function->specific_attrs<NoSanitizeAttr>())
    for (StringRef sanitizer : exemption->sanitizers())
      attributes.push_back(text.format("no_sanitize($0)", quoted(sanitizer)));
  return attributes.empty() ? nullptr : text.format("__attribute__(($0))", text.join(attributes, ", "));
}

class TryWriter {
public:
  TryWriter(Emitter &out, const ObjCAtTryStmt *attempt, Result result, const Decl *function)
      : out(out), text(out.text), attempt(attempt), result(result), owner(function), frame(out.names.local("frame")),
        caught(out.names.local("caught")), outcome(out.names.local("outcome")), resultName(out.names.local("result")) {}

  Text write() {

    const ObjCAtFinallyStmt *finally = attempt->getFinallyStmt();
    if (!finally)
      return writeWithHandlers();
    auto writeFinally = [&] {
      return text.format("$0\nif ($1 == UB_THROWN)\n  ub_rethrow();",
                         out.braces(finally->getFinallyBody(), {commentsBefore(finally, finally->getFinallyBody())}),
                         outcome);
    };
    if (attempt->getNumCatchStmts() == 0)
      return callBody(writeFinally);
    const Region *both = bodyRegion()->parent;
    auto writeBoth = [&](Emitter &inner, ArrayRef<Text> prologue) {
      return text.format("{\n  $0\n  $1\n  $2\n}", text.lines(prologue),
                         TryWriter(inner, attempt, result, owner).writeWithHandlers(), finished(both));
    };
    return call(both, writeBoth, writeFinally);
  }

private:
  const Region *bodyRegion() const { return out.facts.regions.openedBy(attempt->getTryBody()); }

  Text callBody(llvm::function_ref<Text()> afterwards) {
    auto writeBody = [&](Emitter &inner, ArrayRef<Text> prologue) {
      return inner.braces(attempt->getTryBody(), prologue, finished(bodyRegion()));
    };
    return call(bodyRegion(), writeBody, afterwards);
  }

  Text writeWithHandlers() {
    return callBody([&] { return handlers(); });
  }

  Text finished(const Region *region) { return region->exits.empty() ? nullptr : text.code("return UB_FINISHED;"); }
  /// Those between a clause's body and the brace that ends the clause before it.
  Text commentsBefore(const Stmt *clause, const Stmt *body) {
    return out.gaps.leftovers({out.tokens.span(clause).begin - 1, out.tokens.span(body).begin + 1});
  }
  bool isOutermost() const { return !out.scope.region || !out.scope.region->isTry(); }

  void add(Frame &contents, StringRef name, const std::string &declaration, Text value, bool mayBeUnused = false) {
    contents.fields.push_back(text.format("$0;", declaration));
    contents.values.push_back(text.format(".$0 = $1", name, value));
    contents.prologue.push_back(
        text.format("$0 $1 = $2->$3;", mayBeUnused ? "UB_UNUSED" : "", declaration, frame, name));
  }

  /// A variable-length array travels as its address and its lengths.
  void addVariablyModified(Frame &contents, const VarDecl *variable) {
    StringRef name = out.names.of(variable);
    QualType whole = variable->getType().getCanonicalType();
    llvm::DenseMap<const Expr *, StringRef> lengths;
    Text level = out.dialect.variable(out, variable);
    contents.fields.push_back(text.format("void *$0;", name));
    contents.values.push_back(text.format(".$0 = (void *)&$1", name, level));
    for (QualType type = whole; type->isVariablyModifiedType() && !type->isFunctionType();
         level = text.format("*$0", level)) {
      if (const VariableArrayType *array = out.context.getAsVariableArrayType(type)) {
        StringRef length = lengths[array->getSizeExpr()] = out.names.local(name + "_length" + Twine(lengths.size()));
        add(contents, length, ("ub_size " + length).str(), text.format("sizeof($0) / sizeof(*$0)", level));
      }
      type = type->isPointerType() ? type->getPointeeType() : out.context.getAsArrayType(type)->getElementType();
    }
    llvm::SaveAndRestore<decltype(out.types.writeLength)> printing(
        out.types.writeLength, [&](const Expr *length) { return lengths.lookup(length).str(); });
    contents.prologue.push_back(text.format("$0 = $1->$2;", out.types.declare(whole, ("*" + name).str()), frame, name));
  }

  void addCapture(Frame &contents, const VarDecl *variable, const Region *region) {
    StringRef name = out.names.of(variable);
    QualType type = variable->getType();
    if (out.facts.variables.isByReference(variable))
      add(contents, name, ("struct " + byReferenceStruct(out, variable) + " *" + name).str(),
          byReferencePointer(out, variable));
    else if (type->isVariablyModifiedType())
      addVariablyModified(contents, variable);
    else if (out.facts.regions.reach(variable, region) == Reach::ByName)
      add(contents, name, out.types.declareValue(type, name), out.dialect.variable(out, variable),
          isFoldable(variable));
    else
      // The gdb script knows by `const` that the pointer stands for the variable.
      add(contents, name, out.types.declare(type, ((out.isForDebugger ? "*const " : "*") + name).str()),
          text.addressOf(out.dialect.variable(out, variable)));
  }

  /// The outermost @try declares what all those inside it point to.
  void addShared(Frame &contents, const Region *region, SmallVectorImpl<Text> &statements) {
    bool returns = llvm::any_of(region->exits, [](const Exit &exit) { return exit.kind == Exit::Return; });
    if (returns && !result.type->isVoidType()) {
      std::string variable = out.types.declareValue(result.type, resultName);
      if (isOutermost())
        statements.push_back(result.owns()
                                 ? text.format("UB_AT_EXIT($0) $1 = {0};", destructorOf(out, result.type), variable)
                                 : text.format("$0;", variable));
      add(contents, resultName, out.types.declareValue(result.type, ("*" + resultName).str()),
          text.format(isOutermost() ? "&$0" : "$0", resultName));
    }
    if (region->callsAlloca) {
      StringRef name = out.names.local("arena");
      add(contents, name, ("struct ub_arena *" + name).str(), text.format(isOutermost() ? "&$0" : "$0", name));
    }
    llvm::SmallSetVector<StringRef, 2> queries;
    queries.insert_range(llvm::map_range(region->frameQueries, nameOfQuery));
    for (StringRef query : queries) {
      StringRef name = out.names.local(query);
      add(contents, name, ("void *" + name).str(),
          isOutermost() ? text.format("__builtin_$0(0)", query) : text.code(name));
    }
    if (region->startsVariadicArguments) {
      StringRef name = out.names.local("variadic");
      if (isOutermost())
        statements.push_back(text.format("__builtin_va_list $0;\n__builtin_va_start($0, $1);", name,
                                         out.names.of(lastParameterOf(owner))));
      add(contents, name, ("__builtin_va_list *" + name).str(), text.format(isOutermost() ? "&$0" : "$0", name));
    }
  }

  Text resume(const Exit &exit) {
    if (exit.target != out.scope.region)
      return text.format("return $0;", outcome);
    if (exit.kind == Exit::Goto)
      return text.format("goto $0;", exit.label->getName());
    if (exit.kind != Exit::Return)
      return text.code(exit.kind == Exit::Break ? "break;" : "continue;");
    if (result.type->isVoidType())
      return text.code("return;");
    Text value = text.code(resultName);
    if (result.owns())
      value = result.isRetained ? text.format("ub_take($0)", out.dialect.addressOfObject(out, result.type, value))
                                : copyOf(out, result.type, value);
    return returnOwned(out, result, value);
  }

  Text call(const Region *region, llvm::function_ref<Text(Emitter &, ArrayRef<Text>)> writeBody,
            llvm::function_ref<Text()> afterwards) {
    Frame contents;
    SmallVector<Text> statements;
    for (const VarDecl *variable : region->captures)
      addCapture(contents, variable, region);
    addShared(contents, region, statements);

    StringRef function = out.names.global(out.scope.declaration.name + "_try");
    bool isSimple = region->exits.empty();
    Text signature = text.format("$0 static $1 $2(void *ub_frame)", inheritedAttributes(text, owner),
                                 isSimple ? "void" : "int", function);
    Text definition = nullptr;
    if (!contents.fields.empty()) {
      StringRef tag = out.names.global(function + "_frame");
      definition = text.format("struct $0 {\n  $1\n};", tag, text.lines(contents.fields));
      statements.push_back(text.format("struct $0 $1 = {$2};", tag, frame, text.join(contents.values, ", ")));
      contents.prologue.insert(contents.prologue.begin(), text.format("struct $0 *$1 = ub_frame;", tag, frame));
    }
    out.scope.declaration.before.push_back(text.format("$0\n$1;", definition, signature));
    outline(out, region, [&](Emitter &inner) {
      return text.tagged(text.format("$0 $1", signature, writeBody(inner, contents.prologue)), "body of @try",
                         attempt->getSourceRange());
    });

    statements.push_back(text.format("UB_END_CATCH_AT_EXIT struct ub_caught $0 = {0};", caught));
    statements.push_back(text.format("int $0 = $1($2, $3, &$4);", outcome, isSimple ? "ub_try_simple" : "ub_try",
                                     function, definition ? ("&" + frame).str() : "0", caught));
    statements.push_back(afterwards());
    for (const Exit &exit : region->exits)
      statements.push_back(text.format("if ($0 == $1)\n  $2", outcome, outcomeOf(out, exit), resume(exit)));
    return text.format("{\n  $0\n}", text.lines(statements));
  }

  Text test(const VarDecl *parameter) {
    if (!parameter)
      return text.format("ub_caught_anything(&$0)", caught);
    const ObjCInterfaceDecl *interface = parameter->getType()->castAs<ObjCObjectPointerType>()->getInterfaceDecl();
    return interface ? text.format("ub_caught_instance_of(&$0, $1)", caught, out.symbols.classSlot(interface))
                     : text.format("ub_caught_object(&$0)", caught);
  }

  Text handlers() {
    SmallVector<Text> branches;
    for (const ObjCAtCatchStmt *handler : attempt->catch_stmts()) {
      const VarDecl *parameter = handler->getCatchParamDecl();
      Text declaration = parameter && out.facts.variables.useOf(parameter).isMentioned
                             ? out.dialect.declareWithValue(out, parameter, text.format("$0.ub_object", caught))
                             : nullptr;
      branches.push_back(text.format(
          "if ($0) $1", test(parameter),
          out.braces(handler->getCatchBody(), {commentsBefore(handler, handler->getCatchBody()), declaration})));
    }
    branches.push_back(text.format("{\n  ub_rethrow();\n}"));
    return text.format("if ($0 == UB_THROWN) {\n  $1\n}", outcome, text.join(branches, " else "));
  }

  Emitter &out;
  Composer &text;
  const ObjCAtTryStmt *attempt;
  Result result;
  const Decl *owner; ///< The function, method or block that the user wrote.
  StringRef frame, caught, outcome, resultName;
};

} // namespace

void indexTry(Site &site, const ObjCAtTryStmt *attempt) {
  site.replace(site.tokens.span(attempt), attempt, "@try",
               [attempt, result = Result::of(site.ancestry), function = site.ancestry.function()](Emitter &out) {
                 return TryWriter(out, attempt, result, function).write();
               });
}

void indexCallInTry(Site &site, const CallExpr *call) {
  switch (call->getBuiltinCallee()) {
  case Builtin::BI__builtin_va_start:
    return site.replace(call, "variadic arguments", [call](Emitter &out) {
      return out.text.format("__builtin_va_copy($0, *$1)", out.value(call->getArg(0)), out.names.local("variadic"));
    });
  case Builtin::BIalloca:
  case Builtin::BI__builtin_alloca:
    return site.replace(call, "alloca", [call](Emitter &out) {
      return out.text.format("ub_alloca($0, $1)", out.names.local("arena"), out.value(call->getArg(0)));
    });
  case Builtin::BI__builtin_return_address:
  case Builtin::BI__builtin_frame_address:
    if (call->getArg(0)->EvaluateKnownConstInt(site.context) != 0)
      return site.refuse(call->getExprLoc(), "a question about a caller's frame inside a @try; ask before it");
    return site.replace(call, "frame",
                        [call](Emitter &out) { return out.text.code(out.names.local(nameOfQuery(call))); });
  default:
    return;
  }
}

} // namespace unbracket

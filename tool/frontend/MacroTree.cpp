#include "frontend/MacroTree.h"

using namespace clang;

namespace unbracket {

static MacroNode *commonAncestor(MacroNode *left, MacroNode *right) {
  while (left && right && left != right) {
    if (left->depth > right->depth)
      left = left->parent;
    else
      right = right->parent;
  }
  return left == right ? left : nullptr;
}

static int parameterAt(const MacroInfo &macro, SourceLocation spelling) {
  const Token *token =
      llvm::partition_point(macro.tokens(), [&](const Token &candidate) { return candidate.getLocation() < spelling; });
  return token != macro.tokens_end() && token->getIdentifierInfo() ? macro.getParameterNum(token->getIdentifierInfo())
                                                                   : -1;
}

static bool pastesParameter(const MacroInfo &macro, int parameter) {
  ArrayRef<Token> body = macro.tokens();
  auto isParameter = [&](const Token &token) {
    return token.getIdentifierInfo() && macro.getParameterNum(token.getIdentifierInfo()) == parameter;
  };
  for (size_t index = 1; index + 1 < body.size(); ++index)
    if (body[index].is(tok::hashhash) && body[index - 1].isNot(tok::comma) &&
        (isParameter(body[index - 1]) || isParameter(body[index + 1])))
      return true;
  return false;
}

MacroTree::MacroTree(const Transcript &transcript, const Headers &headers, const SourceManager &sources)
    : transcript(transcript), headers(headers), sources(sources), innermost(transcript.tokens.size()) {
  SmallVector<unsigned, 0> wanted;
  for (auto [index, invocation] : llvm::enumerate(transcript.invocations))
    if (headers.candidates()[invocation.inclusion]) {
      invocationAt[invocation.name.getLocation()] = index;
      wanted.push_back(index);
    }
  for (unsigned token = 0; token < innermost.size(); ++token) {
    if (!headers.candidates()[transcript.inclusionOfToken[token]])
      continue;
    innermost[token] = pathOf(transcript.tokens[token].getLocation());
    for (MacroNode *node = innermost[token]; node; node = node->parent)
      node->tokens = {node->tokens.empty() ? token : node->tokens.begin, token + 1};
  }
  for (MacroNode &node : storage) {
    if (node.kind != MacroNode::Argument || node.tokens.empty())
      continue;
    MacroNode *owner = node.parent;
    while (owner && (owner->kind != MacroNode::Expansion || owner->invocation != node.invocation))
      owner = owner->parent;
    if (owner)
      owner->uses.push_back(&node);
  }
  findAmbiguousNames();
  for (unsigned invocation : wanted) {
    findFragments(invocation);
    findVolatility(invocation);
  }
}

MacroNode *MacroTree::child(MacroNode *parent, const MacroNode &model) {
  MacroNode *&node = children[{parent, model.location}];
  if (!node || node->kind != model.kind)
    node = &storage.emplace_back(MacroNode{
        model.kind, parent, parent ? parent->depth + 1 : 1, model.invocation, model.parameter, model.location, {}, {}});
  return node;
}

MacroNode *MacroTree::graft(MacroNode *onto, MacroNode *path, MacroNode *from) {
  return path == from ? onto : child(graft(onto, path->parent, from), *path);
}

MacroNode *MacroTree::contextOf(unsigned invocation) {
  const MacroInvocation &call = transcript.invocations[invocation];
  return commonAncestor(pathOf(call.name.getLocation()), pathOf(call.end));
}

// All tokens of one of clang's expansion records share a path.
MacroNode *MacroTree::pathOf(SourceLocation location) {
  if (!location.isMacroID())
    return nullptr;
  FileID record = sources.getFileID(location);
  if (auto found = paths.find(record); found != paths.end())
    return found->second;

  const SrcMgr::ExpansionInfo &expansion = sources.getSLocEntry(record).getExpansion();
  MacroNode model;
  model.location = expansion.getExpansionLocStart();
  MacroNode *path = nullptr;
  if (expansion.isMacroArgExpansion()) {
    // What the argument's own macros made of the token lies inside this use of the argument.
    if (MacroNode *owner = pathOf(model.location)) {
      model.kind = MacroNode::Argument;
      model.invocation = owner->invocation;
      model.parameter = parameterAt(*invocationOf(*owner).macro, sources.getImmediateSpellingLoc(model.location));
      MacroNode *written = pathOf(expansion.getSpellingLoc());
      path = graft(child(owner, model), written, commonAncestor(written, owner->parent));
    }
  } else if (auto found = invocationAt.find(model.location); found != invocationAt.end()) {
    model.invocation = found->second;
    path = child(contextOf(model.invocation), model);
  } else {
    path = pathOf(model.location); // made by # or ##
  }
  return paths[record] = path;
}

void MacroTree::markFragments(MacroNode *path, MacroNode *other) {
  for (MacroNode *shared = commonAncestor(path, other); path != shared; path = path->parent)
    fragments.insert(path->location);
}

// An invocation breaks up whatever supplies its name, a comma, its closing parenthesis or an operand of ##, unless
// that holds the whole invocation.
void MacroTree::findFragments(unsigned invocation) {
  const MacroInvocation &call = transcript.invocations[invocation];
  MacroNode *context = contextOf(invocation);
  markFragments(pathOf(call.name.getLocation()), context);
  markFragments(pathOf(call.end), context);
  for (auto [index, argument] : llvm::enumerate(call.arguments)) {
    markFragments(pathOf(argument.back().getLocation()), context);
    if (argument.size() > 2 && pastesParameter(*call.macro, static_cast<int>(index))) {
      markFragments(pathOf(argument.front().getLocation()), context);
      markFragments(pathOf(argument.drop_back().back().getLocation()), context);
    }
  }
}

void MacroTree::findVolatility(unsigned invocation) {
  const MacroInvocation &call = transcript.invocations[invocation];
  StringRef name = call.name.getIdentifierInfo()->getName();
  bool isBuiltin = call.macro->isBuiltinMacro();
  bool isPlace = isBuiltin && name != "_Pragma" && !differsUnderGcc(name);
  if (!isBuiltin && !isAmbiguous(call.name.getIdentifierInfo()) &&
      !(differsUnderGcc(name) && !isSystemMacro(invocation)))
    return;
  if (!isPlace && isInSystemMacroBody(call.name.getLocation()))
    return;
  volatiles.insert(invocation);
  volatileRoots.insert(call.root);
  for (MacroNode *node = contextOf(invocation); node; node = node->parent)
    if (node->kind == MacroNode::Expansion && (isPlace || !isSystemMacro(node->invocation)))
      volatiles.insert(node->invocation);
}

void MacroTree::findAmbiguousNames() {
  llvm::DenseSet<const IdentifierInfo *> objectLike, functionLike;
  for (const Note &note : transcript.notes) {
    if (note.kind != Note::Define || !headers.candidates()[note.inclusion])
      continue;
    if (note.macro->isFunctionLike())
      functionLike.insert(note.name);
    else if (note.macro->getNumTokens() != 1 || note.macro->tokens().front().getIdentifierInfo() != note.name)
      objectLike.insert(note.name);
    if (note.name->getTokenID() != tok::identifier ||
        llvm::is_contained({"self", "_cmd", "id", "SEL", "Class"}, note.name->getName()))
      ambiguous.insert(note.name);
  }
  ArrayRef<Token> tokens = transcript.tokens;
  for (auto [index, token] : llvm::enumerate(tokens)) {
    const IdentifierInfo *name = token.is(tok::identifier) ? token.getIdentifierInfo() : nullptr;
    if (!name || !name->hadMacroDefinition() || !headers.candidates()[transcript.inclusionOfToken[index]])
      continue;
    // Inside its own expansion, a function-like macro's name is written in parentheses.
    bool isCalled = !token.isExpandDisabled() && index + 1 < tokens.size() && tokens[index + 1].is(tok::l_paren);
    if (objectLike.contains(name) || (isCalled && functionLike.contains(name)))
      ambiguous.insert(name);
  }
}

bool MacroTree::isSystemMacro(unsigned invocation) const {
  SourceLocation definition = transcript.invocations[invocation].macro->getDefinitionLoc();
  return definition.isValid() && headers.isPlainSystemFile(definition);
}

static const MacroNode *writingExpansion(const MacroNode *node) {
  return node && node->kind == MacroNode::Expansion ? node : nullptr;
}

bool MacroTree::isInSystemMacroBody(unsigned token) const {
  // A predefined macro, such as __SIZE_TYPE__, belongs to the macro that uses it.
  for (const MacroNode *node = writingExpansion(nodeOf(token)); node; node = writingExpansion(node->parent))
    if (isSystemMacro(node->invocation))
      return true;
  return false;
}

bool MacroTree::isInSystemMacroBody(SourceLocation location) {
  const MacroNode *node = writingExpansion(pathOf(location));
  return node && isSystemMacro(node->invocation);
}

} // namespace unbracket

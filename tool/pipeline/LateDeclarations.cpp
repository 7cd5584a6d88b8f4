#include "pipeline/LateDeclarations.h"

#include "emit/Dialect.h"
#include "pipeline/Pruning.h"
#include "render/Layout.h"

using namespace clang;

namespace unbracket {

LateDeclarations::LateDeclarations(const Output &output) : output(output) {
  const Transcript &transcript = output.source.transcript;
  hasLastingPragma = llvm::any_of(transcript.notes, [&](const Note &note) {
    return !note.forGcc.empty() && !transcript.inclusions[note.inclusion].isSystem;
  });
}

/// A macro that stays closed names what no text does.
void LateDeclarations::forEachMacroWord(Span tokens, llvm::function_ref<void(const IdentifierInfo *)> visit) const {
  const MacroTree &macros = output.source.macros;
  for (unsigned token = tokens.begin; token < tokens.end; ++token) {
    const MacroNode *node = macros.nodeOf(token);
    if (node && output.tokens[token].is(tok::identifier))
      visit(output.tokens[token].getIdentifierInfo());
    for (; node && node->tokens.begin == token; node = node->parent)
      visit(macros.invocationOf(*node).name.getIdentifierInfo());
  }
}

bool LateDeclarations::canWait(Span tokens, Text code) const {
  const Source &source = output.source;
  if (hasLastingPragma || !output.dialect.movesDeclarations() ||
      !source.transcript.inclusions[source.transcript.inclusionOfToken[tokens.begin]].isSystem)
    return false;
  SourceLocation here = source.manager.getExpansionLoc(output.tokens[tokens.begin].getLocation());
  bool isCaught = false;
  auto check = [&](const IdentifierInfo *word) {
    const MacroDirective *latest = source.preprocessor.getLocalMacroDirectiveHistory(word);
    isCaught |= latest && latest->getLocation().isValid() &&
                source.manager.isBeforeInTranslationUnit(here, latest->getLocation());
  };
  forEachMacroWord(tokens, check);
  forEachIdentifier(code, [&](StringRef word) {
    if (auto found = output.context.Idents.find(word); found != output.context.Idents.end())
      check(found->second);
  });
  return !isCaught;
}

void LateDeclarations::defer(Span tokens, ArrayRef<const Chunk *> chunks, Text code) {
  waiting.push_back({tokens, code});
  for (const Chunk *chunk : chunks)
    forEachDeclaredName(*chunk, output.names, [&](StringRef name) {
      declarers[name].push_back(waiting.size() - 1);
      // It completes or defines what has been named already.
      if (needed.contains(name))
        take(waiting.size() - 1);
    });
}

void LateDeclarations::take(size_t position) {
  if (std::exchange(waiting[position].isTaken, true))
    return;
  taken.push_back(position);
  need(waiting[position].code, waiting[position].tokens);
}

void LateDeclarations::need(StringRef word) {
  output.symbols.need(word);
  if (needed.insert(word).second)
    for (size_t position : declarers.lookup(word))
      take(position);
}

void LateDeclarations::need(Text code, Span tokens) {
  forEachIdentifier(code, [&](StringRef word) { need(word); });
  forEachMacroWord(tokens, [&](const IdentifierInfo *word) { need(word->getName()); });
}

Text LateDeclarations::collect() {
  SmallVector<Text> parts{output.symbols.takeDeclarations()};
  llvm::sort(taken);
  for (size_t position : std::exchange(taken, {}))
    parts.push_back(waiting[position].code);
  return output.text.lines(parts);
}

Text LateDeclarations::takeFor(Text code, Span tokens) {
  need(code, tokens);
  return collect();
}

Text LateDeclarations::takeForKept(Span tokens) {
  for (unsigned token = tokens.begin; token < tokens.end; ++token)
    if (output.tokens[token].is(tok::identifier))
      need(output.tokens.word(token));
  return collect();
}

Text LateDeclarations::takeRest() {
  for (size_t position = 0; position < waiting.size(); ++position)
    take(position);
  return collect();
}

} // namespace unbracket

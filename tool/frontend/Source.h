// One parsed file: its AST, and everything known about how it was written.
#pragma once

#include "frontend/Chunks.h"
#include "frontend/MacroTree.h"
#include "frontend/PragmaRefusals.h"

namespace unbracket {

struct Source {
  Source(const Transcript &transcript, clang::Preprocessor &preprocessor, clang::ASTContext &context)
      : transcript(transcript), preprocessor(preprocessor), context(context), manager(context.getSourceManager()),
        headers(transcript, preprocessor.getHeaderSearchInfo(), context),
        tokens(transcript, preprocessor, headers.candidates()), macros(transcript, headers, manager),
        chunks(findChunks(transcript, tokens, headers, context)) {
    for (const Note &note : transcript.notes)
      if (note.kind == Note::Define && headers.candidates()[note.inclusion] && macros.isAmbiguous(note.name))
        headers.inlineHeader(note.inclusion);
    refusePragmas(transcript, tokens, headers, chunks, context);
  }

  const Transcript &transcript;
  clang::Preprocessor &preprocessor;
  clang::ASTContext &context;
  const clang::SourceManager &manager;
  Headers headers;
  Tokens tokens;
  MacroTree macros;
  std::vector<Chunk> chunks;
};

} // namespace unbracket

#include "Comparison.h"

using namespace clang;

namespace unbracket {

size_t Comparison::offsetOf(SourceLocation inOutput) const {
  const SourceManager &manager = output.getSourceManager();
  const SourceLocation written = manager.getFileLoc(inOutput);
  return written.isValid() && manager.isWrittenInMainFile(written) ? manager.getFileOffset(written)
                                                                   : listing.code.size();
}

void Comparison::fault(size_t offset, const Twine &message) {
  if (!faults.emplace(offset, message.str()).second)
    return;
  SourceLocation origin = listing.copiedFrom(offset);
  if (const auto around = listing.constructsAround(offset); origin.isInvalid())
    origin = around.empty() ? source.manager.getLocForStartOfFile(source.manager.getMainFileID())
                            : source.tokens[around.front().tokens.begin].getLocation();
  const StringRef code = listing.code, earlier = code.take_front(offset);
  llvm::errs() << source.manager.getFileLoc(origin).printToString(source.manager) << ": fault: " << message
               << "\n  output line " << earlier.count('\n') + 1 << ": "
               << code.slice(earlier.rfind('\n') + 1, code.find('\n', offset)).trim() << '\n';
}

} // namespace unbracket

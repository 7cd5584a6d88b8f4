#include "driver/PlainSources.h"

#include "frontend/Survey.h"

#include "clang/Options/Options.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"

namespace unbracket {

using namespace clang::options;

static Words surveyFlags(const Request &request) {
  Words flags;
  for (const Flag &flag : request.flags)
    if (flag.readers.parser && !flag.option.matches(OPT_M_Group) && !flag.option.matches(OPT_H) &&
        !flag.option.matches(OPT__serialize_diags))
      llvm::append_range(flags, flag.words);
  flags.insert(flags.end(), {"-fno-blocks", "-w"});
  return flags;
}

void adoptPlainSources(Request &request, const Installation &installation) {
  const bool isRefused = request.stage != Stage::Linked && !request.output.empty() && request.inputs.size() > 1;
  if (request.stage <= Stage::Preprocessed || request.dryRun || isRefused)
    return;
  for (Input &input : request.inputs) {
    const std::string language = plainLanguageOf(input);
    // A pipe can be read only once.
    if (input.needsLowering || language.empty() || !llvm::sys::fs::is_regular_file(input.path))
      continue;
    const Survey found =
        survey({.source = input.path, .language = language, .flags = surveyFlags(request)}, installation);
    if (found.branch.empty() && !found.hasNullability)
      continue;
    // Nearly every library of templates tests for the compiler, and was built by gcc with gcc's branches.
    if (found.hasTemplates && found.knowsGcc)
      continue;
    input.language = language;
    input.needsLowering = true;
    input.adoption = {.isOptional = found.knowsGcc, .branch = found.branch};
  }
}

} // namespace unbracket

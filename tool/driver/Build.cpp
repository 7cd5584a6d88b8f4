#include "driver/Build.h"

#include "driver/Commands.h"
#include "driver/Files.h"
#include "driver/Libraries.h"
#include "driver/Translation.h"
#include "driver/Workspace.h"

#include "clang/Options/Options.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

namespace unbracket {
namespace {

using namespace clang::options;
namespace path = llvm::sys::path;

struct LoweredInput {
  const Input *input;
  std::string code;
};

llvm::Error checkRequest(const Request &request) {
  const bool outputForEachInput = request.stage != Stage::Linked && request.stage != Stage::Checked;
  for (const Input &input : request.inputs) {
    if (!input.needsLowering)
      continue;
    if (outputForEachInput && !request.output.empty() && request.inputs.size() > 1)
      return llvm::createStringError("cannot use -o with -c, -S or -E and more than one input");
    if (request.stage > Stage::Checked && llvm::StringRef(input.language).ends_with("-header"))
      return llvm::createStringError("cannot precompile the header '" + input.path + "'");
    if (llvm::Error error = checkSource(input.path, outputOf(request, input)))
      return error;
  }
  return llvm::Error::success();
}

llvm::Error checkTarget(const Request &request, const Installation &installation) {
  const std::string target = foreignTarget(request);
  const std::string folder = installation.libraryFolder(target);
  const bool linksRuntime = request.stage == Stage::Linked && !request.inputs.empty() && !request.dryRun &&
                            !request.find({OPT_nostdlib, OPT_nodefaultlibs, OPT_r});
  if (target.empty() || !linksRuntime || llvm::sys::fs::is_directory(folder))
    return llvm::Error::success();
  return llvm::createStringError("no runtime for " + target + " in '" + folder + "'; build one with scripts/cross " +
                                 target);
}

class Build {
public:
  Build(const Request &request, const Installation &installation) : request(request), installation(installation) {}

  llvm::Expected<bool> run();

private:
  void translate(const Input &input);
  llvm::Error compile(const LoweredInput &lowered, Workspace &workspace);
  llvm::Error runBackEnd(Words command, Workspace &workspace);
  bool needsDirectCommand() const;
  void show(const Words &command) const;

  const Request &request;
  const Installation &installation;
  std::vector<LoweredInput> loweredInputs;
  Words objects;
  bool succeeded = true;
};

void Build::show(const Words &command) const {
  if (!request.dryRun && !request.find({OPT_v}))
    return;
  std::string line;
  llvm::raw_string_ostream stream(line);
  for (const std::string &word : command) {
    stream << " ";
    llvm::sys::printArg(stream, word, /*Quote=*/request.dryRun);
  }
  llvm::errs() << line << "\n";
}

void Build::translate(const Input &input) {
  const std::string output = outputOf(request, input);
  Translation translation = planTranslation(request, input, output);
  // Nobody reads this C, and `assert` and the back end's errors must name the user's lines.
  translation.lineDirectives = true;
  translation.optimization = Optimization::FromO2;

  Words equivalent = {installation.program(), "--line-directives", "--optimize=auto", input.path, "--", "-x",
                      input.language};
  llvm::append_range(equivalent, translation.invocation.flags);
  show(equivalent);

  if (request.dryRun) {
    loweredInputs.push_back({&input, ""});
  } else if (request.stage <= Stage::Preprocessed) {
    // Build systems read the include path from `-E -v`.
    if (request.find({OPT_v}))
      translation.invocation.flags.emplace_back("-v");
    succeeded &= preprocess(translation, request.stage, output, installation, llvm::errs());
  } else if (std::optional<std::string> code = lower(translation, installation, llvm::errs())) {
    loweredInputs.push_back({&input, std::move(*code)});
  } else {
    succeeded = false;
  }
}

llvm::Error Build::runBackEnd(Words command, Workspace &workspace) {
  show(command);
  if (request.dryRun)
    return llvm::Error::success();
  llvm::Expected<bool> result = workspace.run(std::move(command));
  if (!result)
    return result.takeError();
  succeeded &= *result;
  return llvm::Error::success();
}

llvm::Error Build::compile(const LoweredInput &lowered, Workspace &workspace) {
  const Input &input = *lowered.input;
  llvm::Expected<std::string> folder = workspace.createFolder();
  if (!folder)
    return folder.takeError();

  const std::string name = path::filename(input.path).str() + (input.isCxx ? ".cpp" : ".c");
  const std::string loweredFile = *folder + "/" + name;
  if (llvm::Error error = writeIntermediate(loweredFile, lowered.code))
    return error;

  std::string output = outputOf(request, input);
  if (request.find({OPT_save_temps_EQ}) && !request.dryRun) {
    llvm::SmallString<128> saved = path::parent_path(output);
    path::append(saved, name);
    if (llvm::Error error = writeIntermediate(saved, lowered.code))
      return error;
  }
  if (request.stage == Stage::Linked)
    output = objects.emplace_back(*folder + "/" + path::stem(input.path).str() + ".o");
  return runBackEnd(loweredCommand(request, installation, input, loweredFile, output), workspace);
}

bool Build::needsDirectCommand() const {
  if (request.stage == Stage::Linked)
    return succeeded;
  return request.inputs.empty() ||
         llvm::any_of(request.inputs, [](const Input &input) { return !input.needsLowering; });
}

llvm::Expected<bool> Build::run() {
  // Lowering comes first and stays in memory, so an interrupt during it has nothing to clean up.
  for (const Input &input : request.inputs)
    if (input.needsLowering)
      translate(input);
  if (!succeeded && request.stage == Stage::Linked)
    return false;

  Workspace workspace;
  if (request.stage > Stage::Checked)
    for (const LoweredInput &lowered : loweredInputs)
      if (llvm::Error error = compile(lowered, workspace))
        return error;
  if (needsDirectCommand()) {
    const Words command = directCommand(request, installation, objects, flagsToKeepCategories(request));
    if (llvm::Error error = runBackEnd(command, workspace))
      return error;
  }
  return succeeded;
}

} // namespace

llvm::Expected<bool> build(const Request &request, const Installation &installation) {
  if (llvm::Error error = checkRequest(request))
    return error;
  if (llvm::Error error = checkTarget(request, installation))
    return error;
  return Build(request, installation).run();
}

} // namespace unbracket

// The work of `unbracket -p build`: many sources of a compilation database, lowered in parallel into one folder.
//
//   /shop/src/Shelf.m, /shop/test/main.m   ->   <folder>/src/Shelf.m.c, <folder>/test/main.m.c
#pragma once

#include "driver/Job.h"

namespace unbracket {

/// Runs `pattern`, whose output is the folder, for each of `sources`, or if there are none for each source of the
/// database that needs lowering. With no `threads` there is one for each CPU.
///
/// False if any source failed. Its errors are printed together, and it is left with no C in the folder.
llvm::Expected<bool> lowerProject(const Job &pattern, llvm::ArrayRef<std::string> sources, unsigned threads,
                                  const Installation &installation);

} // namespace unbracket

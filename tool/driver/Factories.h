// GNUstep's headers give `id` as the result of +[NSString stringWithFormat:] and its kin, where Apple's give
// `instancetype`. Modern code relies on that, as in [NSString stringWithFormat:@"%d", count].length.
#pragma once

#include "clang/Frontend/FrontendAction.h"

#include <memory>

namespace unbracket {

/// Whether a class method's name says that it makes an instance: what precedes any "With" starts or ends with the end
/// of the class's name.
bool isFactoryName(llvm::StringRef className, llvm::StringRef firstPiece);

/// The same action, in whose parse the factory methods of system headers return an instance of their receiver.
std::unique_ptr<clang::FrontendAction> withTypedFactories(std::unique_ptr<clang::FrontendAction> action);

} // namespace unbracket

// A block is a struct of its captures, a function that takes the struct, and a descriptor.
//
//   ^(int n) { return n + offset; }
//
//   struct main_block { struct ub_block_header ub_header; int offset; };
//   static int main_block_invoke(struct main_block *block, int n) { int offset = block->offset; return n + offset; }
//
//   struct main_block block1;
//   UB_BLOCK(block1, UB_STACK_BLOCK(main_block_invoke, &main_block_descriptor, ...), .offset = offset)
#pragma once

#include "emit/Emitter.h"
#include "emit/Site.h"

namespace unbracket {

void indexBlock(Site &site, const clang::BlockExpr *block);

} // namespace unbracket

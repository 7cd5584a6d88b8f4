// The side-by-side page: the files of page/, with one JSON document that their script draws.
#pragma once

#include "pipeline/File.h"

namespace unbracket {

std::string writePage(const Rendering &rendering, Text shown);

} // namespace unbracket

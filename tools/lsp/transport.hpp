// `dogear lsp`: a language server for scripts, plays and data files.
//
// It has no parser or analysis of its own. The Workspace lays unsaved text over a game's files and loads them as any
// other command does, and each request is answered from that GameIndex. Only the line being typed, which seldom parses,
// is read by simpler means (typed_code.hpp and json_cursor.hpp). `check` runs on a thread of its own, so that it never
// delays an answer.
//
// This file is the outermost layer: it reads and writes the protocol's frames.
#pragma once

#include <cstdio>

namespace dogear::lsp {

// Serves until `exit`, or the end of the input. Returns whether the client had asked it to shut down.
bool serve(std::FILE* in, std::FILE* out);

}  // namespace dogear::lsp

// `dogear test`: runs many plays, perhaps in parallel, and reports on them.
//
// A play is a text file of steps, such as `use key on door`. PlayRunner carries them out on a session with no window.
// check_play adds the optional checks of saving and skipping, and the monkey makes up random plays of its own.
#pragma once

#include "content/loader/load.hpp"
#include "testing/check_play.hpp"

namespace dogear {

struct SuiteOptions {
    std::vector<std::string> plays;  // files, or folders of them
    std::string saves;               // "" for a fresh temporary folder each
    std::uint64_t seed = 0;
    unsigned jobs = 1;
    bool save_everywhere = false;
    bool skip_everywhere = false;
    bool coverage = false;
    bool write_transcripts = false;
    std::string junit;
    std::int64_t monkey = 0;
    std::string monkey_play = "monkey.play";
    std::function<void(Session& session, const std::string& file)> screenshot{};
};

// Writes to standard output and standard error. Returns whether all passed. Throws a LocatedError.
bool run_suite(const LoadResult& game, const SuiteOptions& options);

std::string junit_xml(std::string_view suite, std::span<const PlayResult> results);

}  // namespace dogear

// The manual's pages, read as far as the tests need, and the running of what they show.
#pragma once

#include <set>

#include "support/games.hpp"

namespace dogear {

struct Snippet {
    enum class Form : std::uint8_t { fenced, indented, in_prose };
    Form form = Form::fenced;
    std::string text;
    std::string language{};
    std::string file{};  // of a fenced block, if the line before it ends "`NAME`:"
};

struct Page {
    std::vector<Snippet> snippets;
    std::vector<std::string> links;
    std::set<std::string> anchors;
};

Page read_page(const std::string& markdown);
// README.md, CHANGELOG.md and whatever is in docs/, as paths in the checkout.
std::vector<std::string> manual_pages();

// Shell commands, in a folder. `dogear` is the program under test, whose window closes by itself, and which keeps
// saves under `home`.
CommandResult run_as_shown(const std::string& commands, const std::string& folder, const std::string& home);

// Pages that are followed from top to bottom in an empty folder, and then a command that must succeed there.
struct Tutorial {
    std::string name;
    std::vector<std::string> pages;
    std::string afterwards;
};
std::vector<Tutorial> tutorials();

}  // namespace dogear

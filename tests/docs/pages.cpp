#include "docs/pages.hpp"

#include <filesystem>
#include <regex>

#include "base/text.hpp"

namespace dogear {
namespace {

// As GitHub makes them.
std::string anchor_of(std::string_view heading) {
    std::string anchor = lower_case(heading.substr(heading.find(' ') + 1));
    std::ranges::replace(anchor, ' ', '-');
    std::erase_if(anchor, [](char c) { return !is_id_letter(c) && c != '-'; });
    return anchor;
}

void read_paragraph(const std::string& prose, Page& page) {
    static const std::regex code_or_link(R"(`([^`]+)`|\]\(([^)]+)\))");
    for (std::sregex_iterator found(prose.begin(), prose.end(), code_or_link), end; found != end; ++found) {
        if ((*found)[1].matched) {
            page.snippets.push_back({Snippet::Form::in_prose, found->str(1)});
        } else {
            page.links.push_back(found->str(2));
        }
    }
}

}  // namespace

Page read_page(const std::string& markdown) {
    Page page;
    std::string paragraph;
    std::string named;
    bool in_fence = false;
    const std::string text = markdown + "\n";
    for (const std::string_view line : split(text, '\n')) {
        if (line.starts_with("```")) {
            in_fence = !in_fence;
            if (in_fence) page.snippets.push_back({.language = std::string(line.substr(3)), .file = named});
            named.clear();
        } else if (in_fence) {
            page.snippets.back().text.append(line) += '\n';
        } else if (line.starts_with("    ") && paragraph.empty()) {
            page.snippets.push_back({Snippet::Form::indented, std::string(line.substr(4))});
        } else if (!line.empty()) {
            if (line.starts_with('#')) page.anchors.insert(anchor_of(line));
            paragraph.append(line) += ' ';
        } else if (!paragraph.empty()) {
            read_paragraph(paragraph, page);
            named = paragraph.ends_with("`: ") ? page.snippets.back().text : "";
            paragraph.clear();
        }
    }
    return page;
}

std::vector<std::string> manual_pages() {
    std::vector<std::string> pages{"README.md", "CHANGELOG.md"};
    for (const auto& entry : std::filesystem::recursive_directory_iterator(source_path("docs"))) {
        if (entry.path().extension() == ".md") pages.push_back(entry.path().lexically_relative(source_path("")));
    }
    std::ranges::sort(pages);
    return pages;
}

CommandResult run_as_shown(const std::string& commands, const std::string& folder, const std::string& home) {
    return run_command(fmt::format(R"(set -e; cd '{0}'; SAMPLE='{1}'
export XDG_DATA_HOME='{2}' XDG_CACHE_HOME='{2}/.cache' SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy
less() {{ cat; }}
dogear() {{
    case "$*" in "play $SAMPLE"*) set -- "$@" --saves "$XDG_DATA_HOME/sample" ;; esac
    case ${{1:-play}} in
        play|edit) timeout 0.5 '{3}' "$@" || {{ status=$?; [ $status = 124 ] || return $status; }} ;;
        *) '{3}' "$@" ;;
    esac
}}
{4}
)",
                                   folder, source_path("."), home, dogear_program(), commands));
}

}  // namespace dogear

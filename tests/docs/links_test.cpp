// Every link and path in the manual leads somewhere, and every page is linked.
#include <filesystem>
#include <regex>

#include "docs/pages.hpp"

namespace dogear {
namespace {

TEST(Manual, LinksAndPathsLeadSomewhere) {
    namespace fs = std::filesystem;
    std::vector<std::string> pages = manual_pages();
    pages.insert(pages.end(), {"tools/dev/README.md", "tools/dev/art/README.md", "tools/dev/sound/README.md"});
    // A capital marks a pattern, as in format_N.
    const std::regex in_checkout(R"((?:^| )((?:engine|tools|tests|docs|\.ci)/[-./\w]*)(?= |$))");
    const std::regex pattern("[_/][A-Z]+(/|$)");
    for (const std::string& name : pages) {
        SCOPED_TRACE(name);
        const fs::path path = source_path(name);
        const Page page = read_page(file_text(path));
        for (const std::string& link : page.links) {
            if (link.starts_with("https://")) continue;
            const std::size_t hash = link.find('#');
            const fs::path target = hash == 0 ? path : path.parent_path() / link.substr(0, hash);
            ASSERT_TRUE(fs::exists(target)) << link;
            if (hash == std::string::npos) continue;
            EXPECT_THAT(read_page(file_text(target)).anchors, testing::Contains(link.substr(hash + 1))) << link;
        }
        for (const Snippet& snippet : page.snippets) {
            const std::string& text = snippet.text;
            for (std::sregex_iterator found(text.begin(), text.end(), in_checkout), end; found != end; ++found)
                EXPECT_TRUE(std::regex_search(found->str(1), pattern) || fs::exists(source_path(found->str(1))))
                    << text;
        }
    }
}

TEST(Manual, TheReadmeLeadsToEveryPage) {
    const std::vector<std::string> links = read_page(file_text(source_path("README.md"))).links;
    for (const std::string& page : manual_pages()) {
        if (page == "README.md") continue;
        EXPECT_THAT(links, testing::Contains(page));
    }
}

}  // namespace
}  // namespace dogear

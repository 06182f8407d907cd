#include "content/media/font_pages.hpp"

#include "base/text.hpp"

namespace dogear {
namespace {

BitmapFont font_without_pages(const GameFiles& files, const std::string& path) {
    const std::string bytes = files.read_asset(path);
    const std::string full = "assets/" + tidy_path(path);
    return {files.holder(full)->prefix + full, bytes};
}

std::string path_of_page(const std::string& font_path, const BitmapFont& font, const BitmapFont::Page& page) {
    const std::string tidy = tidy_path(font_path);
    return at(font.location(page.written_at), [&] {
        if (page.file.find(':') == 1 || page.file.starts_with('/'))
            fail("the page '{}' must be named from the font's own folder", page.file);
        return tidy_path(tidy.substr(0, tidy.rfind('/') + 1) + page.file);
    });
}

}  // namespace

bool is_bitmap_font(std::string_view path) { return lower_case(path).ends_with(".fnt"); }

BitmapFont load_bitmap_font(const GameFiles& files, const std::string& path) {
    BitmapFont font = font_without_pages(files, path);
    for (std::size_t number = 0; number < font.pages.size(); ++number) {
        const std::string page = path_of_page(path, font, font.pages[number]);
        const SourceLocation where = font.location(font.pages[number].written_at);
        if (!files.has_asset(page)) fail_at(where, "its page is missing: there is no file '{}' in assets/", page);
        try {
            font.set_page(number, decode_image(files.read_asset(page)));
        } catch (const Error& error) {
            fail_at(where, "its page '{}' cannot be used: {}", page, error.what());
        }
    }
    return font;
}

std::vector<std::string> font_pages(const GameFiles& files, const std::string& path) {
    std::vector<std::string> pages;
    if (!is_bitmap_font(path)) return pages;
    Diagnostics reported_on_loading;
    collect_errors(reported_on_loading, [&] {
        const BitmapFont font = font_without_pages(files, path);
        for (const BitmapFont::Page& page : font.pages) pages.push_back(path_of_page(path, font, page));
    });
    return pages;
}

}  // namespace dogear

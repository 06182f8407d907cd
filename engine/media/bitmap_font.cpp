#include "media/bitmap_font.hpp"

#include <charconv>

#include "base/text.hpp"
#include "media/bytes.hpp"

namespace dogear {
namespace {

constexpr int largest_font_length = 2048;
constexpr int last_code_point = 0x10FFFF;

// One line of the text format, or one element of the XML: a tag, and then fields such as x=3 and file="a b.png".
class FontRecord {
public:
    explicit FontRecord(std::string_view text) {
        constexpr std::string_view blanks = " \t\r\n";
        const auto take = [&](std::size_t count) {
            const std::string_view taken = text.substr(0, count);
            text.remove_prefix(taken.size());
            return taken;
        };
        const auto skip_blanks = [&] { take(text.find_first_not_of(blanks)); };
        skip_blanks();
        tag = take(text.find_first_of(blanks));
        for (skip_blanks(); text.find('=') != std::string_view::npos; skip_blanks()) {
            const std::string_view before = take(text.find('=') + 1);
            const std::string_view spaced = before.substr(0, before.find_last_not_of("= \t") + 1);
            const std::string_view name = spaced.substr(spaced.find_last_of(" \t\r\n\"") + 1);
            skip_blanks();
            if (text.starts_with('"') || text.starts_with('\'')) {
                const char quote = take(1)[0];
                fields_.emplace(name, take(text.find(quote)));
                take(1);
            } else {
                fields_.emplace(name, take(text.find_first_of(blanks)));
            }
        }
    }

    std::string_view text(std::string_view name) const {
        const auto found = fields_.find(name);
        if (found == fields_.end()) fail("'{}' has no '{}'", tag, name);
        return found->second;
    }
    // Some tools write fractions, which are dropped.
    int number(std::string_view name) const {
        const std::string_view digits = text(name);
        const char* const end = digits.data() + digits.size();
        int value = 0;
        const auto read = std::from_chars(digits.data(), end, value);
        if (read.ec != std::errc() || (read.ptr != end && *read.ptr != '.'))
            fail("'{}' must be a whole number, not '{}'", name, digits);
        return value;
    }
    int number_or_zero(std::string_view name) const { return fields_.contains(name) ? number(name) : 0; }

    std::string_view tag;

private:
    std::map<std::string_view, std::string_view> fields_;
};

int font_number(std::string_view name, int value, int least, int most = largest_font_length) {
    if (value < least || value > most) fail("'{}' is {}, but must be from {} to {}", name, value, least, most);
    return value;
}

int font_offset(std::string_view name, int value) { return font_number(name, value, -largest_font_length); }

// The three formats hold the same records. Each reader passes them to this, which checks them.
struct FontBuilder {
    BitmapFont& font;
    std::uint32_t offset = 0;  // of the record being read
    std::map<int, std::size_t> page_by_id{};

    // A negative size means that the tool matched the characters' height and not the line's.
    void info(int size) { font.size = std::abs(font_offset("size", size)); }
    void common(int line_height, int base, bool packed) {
        if (packed) fail("its characters are packed into separate colour channels; export it without that option");
        font.line_height = font_number("lineHeight", line_height, 1);
        font.baseline = font_offset("base", base);
    }
    void page(int id, std::string file) {
        if (file.empty()) fail("page {} names no file", id);
        if (!page_by_id.emplace(id, font.pages.size()).second) fail("there are two pages with the id {}", id);
        font.pages.push_back({std::move(file), offset});
    }
    void character(int id, Rect from, int left, int top, int advance, int page_id) {
        if (id == -1) return;  // the picture for a missing character, for which other fonts are used instead
        const auto found = page_by_id.find(page_id);
        if (found == page_by_id.end()) fail("character {} is on page {}, but there is no such page", id, page_id);
        font.glyphs[static_cast<char32_t>(font_number("id", id, 0, last_code_point))] = {
            {font_number("x", from.x, 0, limit::picture_side), font_number("y", from.y, 0, limit::picture_side),
             font_number("width", from.w, 0), font_number("height", from.h, 0)},
            found->second,
            font_offset("xoffset", left),
            font_offset("yoffset", top),
            std::max(0, font_offset("xadvance", advance)),
            offset};
    }
    void kerning(int first, int second, int amount) {
        font.kernings[{static_cast<char32_t>(first), static_cast<char32_t>(second)}] = font_offset("amount", amount);
    }
};

std::string without_xml_entities(std::string text) {
    for (const auto& [entity, plain] : {std::pair<std::string_view, const char*>{"&apos;", "'"}, {"&amp;", "&"}}) {
        for (std::size_t at = text.find(entity); at != std::string::npos; at = text.find(entity, at + 1))
            text.replace(at, entity.size(), plain);
    }
    return text;
}

void read_font_text(FontBuilder& builder) {
    const std::string_view text = builder.font.source->text();
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    const bool is_xml = first != std::string_view::npos && text[first] == '<';
    int promised = 0;
    int found = 0;
    for (const std::string_view written : split(text, is_xml ? '<' : '\n')) {
        if (written.empty()) continue;
        builder.offset = static_cast<std::uint32_t>(written.data() - text.data());
        at(builder.font.location(builder.offset), [&] {
            const FontRecord record(written);
            const auto field = [&](std::string_view name) { return record.number(name); };
            if (record.tag == "info") builder.info(record.number_or_zero("size"));
            if (record.tag == "common")
                builder.common(field("lineHeight"), field("base"), record.number_or_zero("packed") != 0);
            if (record.tag == "page") {
                const std::string file(record.text("file"));
                builder.page(field("id"), is_xml ? without_xml_entities(file) : file);
            }
            if (record.tag == "chars") promised = record.number_or_zero("count");
            if (record.tag == "char") {
                ++found;
                builder.character(field("id"), {field("x"), field("y"), field("width"), field("height")},
                                  field("xoffset"), field("yoffset"), field("xadvance"), record.number_or_zero("page"));
            }
            if (record.tag == "kerning") builder.kerning(field("first"), field("second"), field("amount"));
        });
    }
    // Some tools count one character more than they write.
    if (found + 1 < promised)
        fail_at(builder.font.location(builder.offset), "the file is cut short: it has {} of its {} characters", found,
                promised);
}

void read_font_blocks(FontBuilder& builder, std::string_view bytes) {
    if (const std::uint32_t version = little_endian(bytes, 3, 1); version != 3)
        fail("it is version {} of the binary format; export it as version 3, or as text", version);
    for (bytes.remove_prefix(4); !bytes.empty();) {
        const char type = bytes[0];
        std::string_view block = bytes_at(bytes, 5, little_endian(bytes, 1, 4));
        bytes.remove_prefix(5 + block.size());
        const auto number = [&](std::size_t at, std::size_t size) {
            return static_cast<int>(little_endian(block, at, size));
        };
        const auto signed_short = [&](std::size_t at) { return static_cast<std::int16_t>(number(at, 2)); };
        const auto next = [&](std::size_t size) { block.remove_prefix(bytes_at(block, 0, size).size()); };
        // The flag for packed channels is the byte's top bit or its bottom one, as tools read the specification.
        if (type == 1) builder.info(signed_short(0));
        if (type == 2) builder.common(number(0, 2), number(2, 2), (number(10, 1) & 0x81) != 0);
        for (int id = 0; type == 3 && !block.empty(); ++id) {
            const std::string_view file = block.substr(0, block.find('\0'));
            builder.page(id, repair_utf8(file));
            next(file.size() + 1);
        }
        for (; type == 4 && !block.empty(); next(20))
            builder.character(number(0, 4), {number(4, 2), number(6, 2), number(8, 2), number(10, 2)}, signed_short(12),
                              signed_short(14), signed_short(16), number(18, 1));
        for (; type == 5 && !block.empty(); next(10)) builder.kerning(number(0, 4), number(4, 4), signed_short(8));
    }
}

}  // namespace

BitmapFont::BitmapFont(const std::string& path, std::string_view bytes) {
    const bool is_binary = bytes.starts_with("BMF");
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
    const bool is_text = !is_binary && bytes.find('\0') == std::string_view::npos;
    source = std::make_shared<const Source>(path, is_text ? repair_utf8(bytes) : "");
    at(location(0), [&] {
        FontBuilder builder{*this};
        is_binary ? read_font_blocks(builder, bytes) : read_font_text(builder);
        if (line_height == 0) fail("it is not a font in BMFont's text, XML or binary format");
        if (glyphs.empty()) fail("it has no characters");
    });
    // A size that is missing, or far too small to be true, would have the font enlarged beyond reason.
    if (size * 4 < line_height) size = line_height;
}

void BitmapFont::set_page(std::size_t page, Image picture) {
    for (const auto& [character, glyph] : glyphs) {
        if (glyph.page == page && !glyph.from.empty() && glyph.from.intersection(picture.whole()) != glyph.from)
            fail_at(location(glyph.written_at), "character {} lies outside '{}', which is {} by {} pixels",
                    static_cast<std::uint32_t>(character), pages[page].file, picture.width, picture.height);
    }
    // A page with no transparency has light characters on black.
    if (std::ranges::all_of(picture.pixels, [](std::uint32_t pixel) { return pixel >> 24U == 255; })) {
        for (std::uint32_t& pixel : picture.pixels)
            pixel = std::max({pixel >> 16U & 255U, pixel >> 8U & 255U, pixel & 255U}) << 24U | (pixel & 0xFFFFFFU);
        picture.opaque = false;
    }
    pages[page].image = std::make_shared<const Image>(std::move(picture));
}

int BitmapFont::kerning(char32_t first, char32_t second) const {
    const auto found = kernings.find({first, second});
    return found == kernings.end() ? 0 : found->second;
}

}  // namespace dogear

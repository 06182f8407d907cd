#include "lsp/json_cursor.hpp"

#include "base/text.hpp"
#include "content/screens/attributes.hpp"
#include "content/screens/screen_files.hpp"

namespace dogear::lsp {
namespace {

class JsonCursorReader {
public:
    explicit JsonCursorReader(std::string_view text) : text_(text) {}

    JsonCursor read() {
        while (at_ < text_.size()) take();
        if (!cursor_.in_text) {
            for (cursor_.start = text_.size(); cursor_.start > 0 && is_id_letter(text_[cursor_.start - 1]);)
                --cursor_.start;
            cursor_.typed = text_.substr(cursor_.start);
        }
        return std::move(cursor_);
    }

private:
    void take() {
        const char c = text_[at_++];
        std::vector<JsonCursor::Level>& levels = cursor_.levels;
        if (c == '"') return take_text();
        if (c == '/' && text_.substr(at_).starts_with('/')) return skip_comment("\n");
        if (c == '/' && text_.substr(at_).starts_with('*')) return skip_comment("*/");
        if (c == '{' || c == '[') levels.push_back({c == '['});
        if ((c == '}' || c == ']') && !levels.empty()) levels.pop_back();
        if (c == '{' || c == '[' || c == ',') cursor_.at_key = !levels.empty() && !levels.back().is_list;
        if (c == ':' || c == '}' || c == ']') cursor_.at_key = false;
    }

    void skip_comment(std::string_view end) {
        const std::size_t found = text_.find(end, at_ + 1);
        cursor_.in_comment = found == std::string_view::npos;
        at_ = cursor_.in_comment ? text_.size() : found + end.size();
    }

    void take_text() {
        cursor_.start = at_;
        cursor_.typed.clear();
        for (; at_ < text_.size() && text_[at_] != '"' && text_[at_] != '\n'; ++at_) {
            if (text_[at_] == '\\' && at_ + 1 < text_.size()) ++at_;
            cursor_.typed += text_[at_];
        }
        cursor_.in_text = at_++ == text_.size();
        if (cursor_.in_text || cursor_.levels.empty()) return;
        JsonCursor::Level& level = cursor_.levels.back();
        if (cursor_.at_key) {
            level.key = level.keys.emplace_back(cursor_.typed);
        } else if (level.key == "type") {
            level.type = cursor_.typed;
        }
    }

    std::string_view text_;
    std::size_t at_ = 0;
    JsonCursor cursor_;
};

}  // namespace

std::string JsonCursor::value_key() const {
    const auto record = std::find_if(levels.rbegin(), levels.rend(), [](const Level& one) { return !one.is_list; });
    return at_key || record == levels.rend() ? "" : record->key;
}

std::optional<std::string> JsonCursor::code(std::string_view file) const {
    if (!in_text || at_key || !is_screen_file(file)) return std::nullopt;
    if (levels.size() > 1 && levels[levels.size() - 2].key == "let") return typed;
    const auto rows = attribute_rows();
    const auto row = std::ranges::find(rows, value_key(), &AttributeRow::key);
    if (row == rows.end() || row->form == AttributeRow::Form::fixed) return std::nullopt;
    if (row->form == AttributeRow::Form::expression) return typed;
    const bool in_placeholder = std::ranges::count(typed, '{') > std::ranges::count(typed, '}');
    return in_placeholder ? std::optional('"' + typed) : std::nullopt;
}

JsonCursor read_json_cursor(std::string_view before_cursor) { return JsonCursorReader(before_cursor).read(); }

bool is_screen_file(std::string_view file) { return file.starts_with("game/screens/") || is_interface_file(file); }

}  // namespace dogear::lsp

#include "lsp/typed_code.hpp"

#include "base/text.hpp"

namespace dogear::lsp {
namespace {

bool is_path_letter(char c) { return is_id_letter(c) || c == '.'; }

class CodeReader {
public:
    explicit CodeReader(std::string_view text) : text_(text), statement_(text) {}

    TypedCode read() {
        for (at_ = 0; at_ < text_.size(); ++at_) take(text_[at_]);
        code_.is_indented = statement_.starts_with(' ') || statement_.starts_with('\t');
        code_.statement = statement_.substr(std::min(statement_.find_first_not_of(" \t"), statement_.size()));
        const std::string_view part = code_.open.empty() ? code_.statement : code_.open.back().rest;
        const std::string_view path = trailing_path(part);
        code_.word = path.substr(path.rfind('.') + 1);
        code_.follows_dot = code_.word.size() < path.size();
        if (code_.follows_dot && !path.starts_with('.')) code_.holder = path.substr(0, path.rfind('.'));
        code_.lead = without_outer_spaces(part.substr(0, part.size() - path.size()));
        return std::move(code_);
    }

private:
    void take(char c) {
        if (c == '\n') return end_line();
        if (code_.in_comment) return;
        if (code_.in_text()) {
            if (c == '\\' && !text_.substr(at_ + 1).starts_with('\n')) ++at_;
            if (c == '"') code_.open.pop_back();
            if (c == '{') begin(c);
            return;
        }
        code_.in_comment = c == '#';
        if (c != ' ' && c != '\t' && c != '\r' && c != '#') last_sign_ = c;
        if (c == '(' || c == '[' || c == '{' || c == '"') return begin(c);
        if (code_.open.empty()) return;
        Opening& inner = code_.open.back();
        if (c == ',') {
            inner.arguments.push_back(
                without_outer_spaces(inner.rest.substr(0, inner.rest.size() - (text_.size() - at_))));
            inner.rest = text_.substr(at_ + 1);
        }
        if (c == ')' || c == ']' || c == '}') code_.open.pop_back();
    }

    void begin(char sign) {
        code_.open.push_back({sign, trailing_path(text_.substr(0, at_)), {}, text_.substr(at_ + 1)});
    }

    // A bracket on an earlier line may just have been left open, so a statement goes on only where it plainly does.
    void end_line() {
        code_.in_comment = false;
        if (!code_.open.empty() && !code_.in_text() &&
            std::string_view(",([{").find(last_sign_) != std::string_view::npos) {
            code_.open.back().rest = text_.substr(at_ + 1);
            return;
        }
        code_.open.clear();
        statement_ = text_.substr(at_ + 1);
    }

    std::string_view text_;
    std::string_view statement_;
    std::size_t at_ = 0;
    char last_sign_ = ' ';
    TypedCode code_;
};

}  // namespace

const Opening* TypedCode::call() const {
    for (auto at = open.rbegin(); at != open.rend(); ++at) {
        if (at->sign == '(' && !at->before.empty()) return &*at;
    }
    return nullptr;
}

TypedCode read_typed_code(std::string_view before_cursor) { return CodeReader(before_cursor).read(); }

std::string_view current_definition(std::string_view before_cursor) {
    for (std::size_t end = before_cursor.size(); end > 0;) {
        const std::size_t start = before_cursor.rfind('\n', end - 1) + 1;
        if (start < before_cursor.size() && is_id_letter(before_cursor[start])) return before_cursor.substr(start);
        end = start > 0 ? start - 1 : 0;
    }
    return before_cursor;
}

std::vector<std::string_view> words_in_code(std::string_view line) {
    std::vector<std::string_view> words;
    for (std::size_t at = 0; at < line.size() && line[at] != '#';) {
        std::size_t end = at;
        while (end < line.size() && is_path_letter(line[end])) ++end;
        if (end > at) words.push_back(line.substr(at, end - at));
        at = std::max(end, at + 1);
    }
    return words;
}

std::string_view trailing_path(std::string_view text) {
    std::size_t start = text.size();
    while (start > 0 && is_path_letter(text[start - 1])) --start;
    return text.substr(start);
}

std::string_view without_outer_spaces(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
    return text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
}

}  // namespace dogear::lsp

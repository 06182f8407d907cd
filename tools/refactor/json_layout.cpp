#include "refactor/json_layout.hpp"

#include <algorithm>

namespace dogear {
namespace {

constexpr std::string_view spaces = " \t";
constexpr std::string_view blanks = " \t\r\n";

}  // namespace

std::string spliced(std::string_view text, Splices splices) {
    std::ranges::stable_sort(splices, {}, &Splice::from);
    std::string result;
    std::size_t done = 0;
    for (const Splice& splice : splices) {
        result.append(text.substr(done, splice.from - done)).append(splice.text);
        done = splice.to;
    }
    return result.append(text.substr(done));
}

JsonLayout::JsonLayout(std::string_view text, const Json& root) : text_(text), root_(root) {
    if (text.find("\r\n") != npos) newline_ = "\r\n";
    if (!root.children.empty() && !indent_at(start_of(root.children[0])).empty())
        indent_unit_ = indent_at(start_of(root.children[0]));
}

std::size_t JsonLayout::start_of(const Json& entry) {
    return entry.key_where.source != nullptr ? entry.key_where.offset : entry.where.offset;
}

std::size_t JsonLayout::end_of(const Json& node) const {
    if (node.type == Value::Type::list || node.type == Value::Type::record) return node.closing + 1;
    std::size_t at = node.where.offset;
    if (node.type != Value::Type::text) return std::min(text_.find_first_of(" \t\r\n,]}/", at), text_.size());
    for (++at; text_[at] != '"'; ++at) at += text_[at] == '\\' ? 1 : 0;
    return at + 1;
}

// The line break that ends a line comment does not count as part of the comment.
std::size_t JsonLayout::past_comment(std::size_t at) const {
    if (text_[at + 1] == '*') return text_.find("*/", at + 2) + 2;
    const std::size_t end = text_.find('\n', at);
    return text_[end - 1] == '\r' ? end - 1 : end;
}

std::size_t JsonLayout::next_token(std::size_t at) const {
    at = text_.find_first_not_of(blanks, at);
    while (text_[at] == '/') at = text_.find_first_not_of(blanks, past_comment(at));
    return at;
}

std::size_t JsonLayout::break_after(std::size_t at) const {
    at = text_.find_first_not_of(spaces, at);
    while (text_[at] == '/') at = text_.find_first_not_of(spaces, past_comment(at));
    return text_[at] == '\n' || text_.substr(at, 2) == "\r\n" ? at : npos;
}

std::size_t JsonLayout::line_start(std::size_t at) const { return text_.rfind('\n', at) + 1; }

bool JsonLayout::begins_line(std::size_t at) const { return text_.find_first_not_of(spaces, line_start(at)) == at; }

std::string JsonLayout::indent_at(std::size_t at) const {
    const std::size_t start = line_start(at);
    return std::string(text_.substr(start, text_.find_first_not_of(spaces, start) - start));
}

Splices JsonLayout::replace(const Json& node, std::string written) const {
    return {{node.where.offset, end_of(node), std::move(written)}};
}

Splices JsonLayout::insert_first(const Json& parent, const std::string& entry) const {
    const std::size_t inside = parent.where.offset + 1;
    const std::string line = newline_ + indent_at(parent.where.offset);
    if (const std::size_t end = break_after(inside); end != npos) return {{end, end, line + indent_unit_ + entry}};
    const std::size_t blank_to = text_.find_first_not_of(spaces, inside);
    if (parent.type == Value::Type::list) return {{inside, blank_to, entry}};
    const bool one_liner = &parent != &root_ && line_start(root_.closing) <= root_.where.offset;
    return {{inside, blank_to, one_liner ? " " + entry + " " : line + indent_unit_ + entry + line}};
}

Splices JsonLayout::insert(const Json& parent, std::size_t index, const std::string& entry) const {
    const std::vector<Json>& entries = parent.children;
    if (entries.empty()) return insert_first(parent, entry);
    const std::size_t neighbour = start_of(entries[std::min(index, entries.size() - 1)]);
    const std::string new_line = newline_ + indent_at(neighbour) + entry;
    // Insert the new line after any comment that ends the previous line, and before comments above the next entry.
    if (index < entries.size()) {
        const std::size_t after = (index == 0 ? parent.where.offset : next_token(end_of(entries[index - 1]))) + 1;
        const std::size_t end = break_after(after);
        if (end == npos) return {{neighbour, neighbour, entry + ", "}};
        return {{end, end, new_line + ","}};
    }
    const std::size_t last = end_of(entries.back());
    const bool in_lines =
        begins_line(neighbour) || (parent.type == Value::Type::record && line_start(neighbour) > parent.where.offset);
    if (!in_lines) return {{last, last, ", " + entry}};
    const std::size_t end = break_after(last) == npos ? last : break_after(last);
    return {{last, last, ","}, {end, end, new_line}};
}

Splices JsonLayout::remove(const Json& parent, std::size_t index) const {
    const std::vector<Json>& entries = parent.children;
    std::size_t from = start_of(entries[index]);
    std::size_t to = end_of(entries[index]);
    const std::size_t before = text_.find_last_not_of(blanks, from - 1);
    if (before == parent.where.offset && text_.find_first_not_of(blanks, to) == parent.closing)
        return {{before + 1, parent.closing, ""}};

    Splices splices;
    const bool is_last = index + 1 == entries.size();
    if (entries.size() > 1) {
        const std::size_t comma = next_token(is_last ? end_of(entries[index - 1]) : to);
        if (is_last && comma == before && text_.find_first_not_of(blanks, end_of(entries[index - 1])) == comma)
            return {{comma, to, ""}};
        if (comma == text_.find_first_not_of(spaces, to)) {
            to = comma + 1;
        } else {
            splices.push_back({comma, comma + 1, ""});
        }
    }
    const std::size_t next = text_.find_first_not_of(spaces, to);
    const bool ends_line = text_[next] == '\n' || text_.substr(next, 2) == "\r\n";
    if (!ends_line) {
        to = next;
    } else if (begins_line(from)) {
        from = line_start(from);
        to = text_.find('\n', next) + 1;
    } else {
        from = text_.find_last_not_of(spaces, from - 1) + 1;
    }
    splices.push_back({from, to, ""});
    return splices;
}

}  // namespace dogear

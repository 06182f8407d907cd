// The edits that mend a diagnostic: its suggestion, a full path, or declaring what is missing.
#include "base/text.hpp"
#include "lsp/checker.hpp"
#include "lsp/names.hpp"
#include "lsp/typed_code.hpp"
#include "refactor/json_edit.hpp"

namespace dogear::lsp {
namespace {

class FixFinder {
public:
    FixFinder(const Query& query, const Diagnostic& diagnostic, Message& fixes)
        : query_(query), diagnostic_(diagnostic), fixes_(fixes), text_(query.source.text()) {}

    void find() {
        if (const Suggestion& meant = diagnostic_.suggestion; meant.line > 0) {
            const std::size_t start = offset_of(meant.line, meant.column);
            replace(fmt::format("Change to '{}'", meant.text), start, offset_of(meant.line, meant.end_column),
                    meant.text);
            fixes_.back()["isPreferred"] = true;
        }
        start_ = offset_of(diagnostic_.line, diagnostic_.column);
        const auto [from, to] = bytes_marked(diagnostic_);
        name_ = text_.substr(start_, to - from);
        if (query_.type() != FileType::script || !is_id(name_)) return;
        if (contains_text(diagnostic_.message, "is ambiguous")) write_full_paths();
        if (diagnostic_.message.starts_with("no function or command")) add_function();
        if (diagnostic_.message.starts_with("no variable or object")) declare_variable();
    }

private:
    std::size_t offset_of(int line, int column) const {
        return Positions("utf-32").offset(text_, {{"line", line - 1}, {"character", column - 1}});
    }

    void add(const std::string& title, const LayerFile& file, const Source& before, std::string_view after) {
        const std::string uri = query_.game.uri_of(query_.game.path_of(file));
        fixes_.push_back({{"title", title},
                          {"kind", "quickfix"},
                          {"diagnostics", Message::array({diagnostic_message(diagnostic_, query_.positions)})},
                          {"edit", {{"changes", {{uri, text_edits(before, after, query_.positions)}}}}}});
    }

    void replace(const std::string& title, std::size_t start, std::size_t end, const std::string& written) {
        add(title, query_.file, query_.source, std::string(text_).replace(start, end - start, written));
    }

    std::string_view rest_of_line() const {
        const std::string_view rest = text_.substr(start_ + name_.size());
        return rest.substr(0, rest.find_first_of("\r\n"));
    }

    void write_full_paths() {
        for (const Reading& reading : readings_of(query_.content(), query_.owner, name_)) {
            if (!reading.last_word) continue;
            const std::string path = symbol_path(query_.content(), *reading.last_word);
            replace(fmt::format("Write '{}'", path), start_, start_ + name_.size(), path);
        }
    }

    void add_function() {
        const std::string_view call = rest_of_line();
        std::vector<std::string> parameters;
        // The call's arguments are known just before the bracket that closes it.
        for (std::size_t end = call.find(')'); end != std::string_view::npos; end = call.find(')', end + 1)) {
            const TypedCode code = read_typed_code(call.substr(0, end));
            if (code.open.size() != 1) continue;
            const std::size_t count =
                code.open[0].arguments.size() + (without_outer_spaces(code.open[0].rest).empty() ? 0 : 1);
            while (parameters.size() < count) parameters.push_back(fmt::format("value_{}", parameters.size() + 1));
            break;
        }
        const std::string_view line = diagnostic_.source_line;
        replace(fmt::format("Add the function '{}'", name_), text_.size(), text_.size(),
                fmt::format("{3}{0}func {1}({2}):{0}{4}pass{0}", contains_text(text_, "\r\n") ? "\r\n" : "\n", name_,
                            join(parameters, ", "),
                            text_.ends_with('\n')          ? ""
                            : contains_text(text_, "\r\n") ? "\r\n"
                                                           : "\n",
                            line.starts_with('\t') ? "\t" : "    "));
    }

    // Its default is guessed from what follows it.
    void declare_variable() {
        std::string_view rest = without_outer_spaces(rest_of_line());
        if (rest.starts_with('.') || rest.starts_with('"')) return;
        const bool counts = !rest.empty() && std::string_view("+-*<>").find(rest[0]) != std::string_view::npos;
        rest.remove_prefix(std::min(rest.find_first_not_of("+-=!<> "), rest.size()));
        Value starts_as = counts || (!rest.empty() && is_digit(rest[0])) ? Value(0) : Value(false);
        if (rest.starts_with('"')) starts_as = Value("");
        if (rest.starts_with('[')) starts_as = Value(List());
        const auto declare = [&](const std::string& title, const LayerFile& file, const char* key) {
            Diagnostics unreadable;
            if (const Source* data = query_.index.source(file))
                collect_errors(unreadable, [&] {
                    add(title, file, *data, edit_json(file.file, data->text(), {key, std::string(name_)}, starts_as));
                });
        };
        declare(fmt::format("Declare the global '{}'", name_), {query_.file.layer, "game/game.json"}, "globals");
        if (query_.owner == ObjectId::game) return;
        declare(fmt::format("Declare '{}' in the state of {}", name_, query_.content()[query_.owner].id),
                {query_.file.layer, query_.file.file.substr(0, query_.file.file.rfind('.')) + ".json"}, "state");
    }

    const Query& query_;
    const Diagnostic& diagnostic_;
    Message& fixes_;
    std::string_view text_;
    std::size_t start_ = 0;
    std::string_view name_;  // that the diagnostic marks
};

}  // namespace

Message quick_fixes(const Query& query, const Diagnostics& diagnostics) {
    const Message& range = query.params.at("range");
    Message fixes = Message::array();
    for (const Diagnostic& one : diagnostics) {
        if (range.at("start").at("line") < one.line && range.at("end").at("line") >= one.line - 1)
            FixFinder(query, one, fixes).find();
    }
    return fixes;
}

}  // namespace dogear::lsp

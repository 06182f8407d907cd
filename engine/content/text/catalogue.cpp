#include "content/text/catalogue.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "content/text/gettext.hpp"

namespace dogear {
namespace {

constexpr std::string_view languages_folder = "game/languages/";

std::string_view own_name(std::string_view code) {
    constexpr std::pair<std::string_view, std::string_view> names[] = {
        {"ar", "العربية"},    {"ca", "Català"},   {"cs", "Čeština"},     {"da", "Dansk"},
        {"de", "Deutsch"},    {"el", "Ελληνικά"}, {"en", "English"},     {"es", "Español"},
        {"fa", "فارسی"},      {"fi", "Suomi"},    {"fr", "Français"},    {"he", "עברית"},
        {"hu", "Magyar"},     {"it", "Italiano"}, {"ja", "日本語"},      {"ko", "한국어"},
        {"nl", "Nederlands"}, {"pl", "Polski"},   {"pt", "Português"},   {"pt_BR", "Português (Brasil)"},
        {"ro", "Română"},     {"ru", "Русский"},  {"sv", "Svenska"},     {"tr", "Türkçe"},
        {"uk", "Українська"}, {"zh", "中文"},     {"zh_CN", "简体中文"}, {"zh_TW", "繁體中文"}};
    for (const auto& known : names) {
        if (known.first == code) return known.second;
    }
    return "";
}

// The value of a field in a .po file's header, without any email or web address after it.
std::string_view header_field(std::string_view header, std::string_view name) {
    for (std::string_view line : split(header, '\n')) {
        if (!line.starts_with(name)) continue;
        line = line.substr(0, std::min(line.find('<'), line.find("(http"))).substr(name.size());
        line.remove_prefix(std::min(line.find_first_not_of(' '), line.size()));
        return line.substr(0, line.find_last_not_of(' ') + 1);
    }
    return "";
}

std::string language_name(const GameFiles& files, const std::string& path, std::string_view code) {
    std::string header;
    Diagnostics reported_when_chosen;
    for (const Layer& layer : files.layers()) {
        if (!layer.sizes.contains(path)) continue;
        collect_errors(reported_when_chosen, [&] {
            const auto first = read_translations(*layer.source(path), reported_when_chosen, true);
            if (!first.empty() && first[0].wording.empty()) header.insert(0, first[0].shown + "\n");
        });
    }
    for (const std::string_view name :
         {header_field(header, "X-Language-Name:"), own_name(code), header_field(header, "Language-Team:")}) {
        if (!name.empty() && name != "none" && name != "LANGUAGE") return std::string(name);
    }
    return std::string(code);
}

// The range of the name inside a placeholder, in the translation that starts at this place. It is empty if the file
// breaks the placeholder across lines.
SourceRange range_of_placeholder(SourceLocation translation, const std::string& placeholder) {
    const std::string_view rest = std::string_view(translation.source->text()).substr(translation.offset);
    const std::size_t brace = rest.substr(0, rest.find("\nmsgid")).find("{" + placeholder + "}");
    if (brace == std::string_view::npos) return {};
    return range_of_name({translation.source, translation.offset + static_cast<std::uint32_t>(brace) + 1}, placeholder);
}

// False if the translation has a placeholder that nothing would fill.
bool placeholders_fit(const Translation& entry, Diagnostics& diagnostics) {
    std::vector<std::string> given = placeholders_in(entry.wording);
    std::vector<std::string> used = placeholders_in(entry.shown);
    std::ranges::sort(given);
    std::ranges::sort(used);
    for (const std::string& placeholder : used) {
        if (std::ranges::binary_search(given, placeholder)) continue;
        if (entry.plural) return false;  // one form may serve both wordings
        const std::vector<std::string_view> names(given.begin(), given.end());
        const std::size_t before = diagnostics.size();
        report(diagnostics, entry.where,
               fmt::format("this translation has {{{}}}, which its original has not", placeholder),
               Severity::recoverable_error);
        if (diagnostics.size() > before)
            diagnostics.back().suggest(closest_name(placeholder, names),
                                       range_of_placeholder(entry.where, placeholder));
        return false;
    }
    for (const std::string& placeholder : given) {
        if (entry.plural || std::ranges::binary_search(used, placeholder)) continue;
        report(diagnostics, entry.where, fmt::format("this translation leaves out {{{}}}", placeholder),
               Severity::warning);
        break;
    }
    return true;
}

std::vector<std::string> pieces_of(std::string_view wording) {
    List separators(placeholders_in(wording).size(), Value(std::string(1, '\0')));
    const std::string separated = fill_plain(wording, separators);
    const auto pieces = split(separated, '\0');
    return {pieces.begin(), pieces.end()};
}

// If the text consists of these pieces with something between each pair, returns what is between them.
std::optional<List> values_between(std::span<const std::string> pieces, std::string_view text) {
    if (pieces.size() < 2 || !text.starts_with(pieces.front())) return std::nullopt;
    text.remove_prefix(pieces.front().size());
    if (!text.ends_with(pieces.back())) return std::nullopt;
    text.remove_suffix(pieces.back().size());
    List values;
    for (const std::string& piece : pieces.subspan(1, pieces.size() - 2)) {
        const std::size_t start = text.find(piece);
        if (start == std::string_view::npos) return std::nullopt;
        values.emplace_back(text.substr(0, start));
        text.remove_prefix(start + piece.size());
    }
    values.emplace_back(text);
    return values;
}

}  // namespace

std::string built_wording(std::span<const std::string> pieces) {
    std::string wording = plain_wording(pieces[0]);
    for (std::size_t i = 1; i < pieces.size(); ++i) wording += fmt::format("{{{}}}{}", i, plain_wording(pieces[i]));
    return wording;
}

bool is_right_to_left(std::string_view code) {
    const std::string language = lower_case(code.substr(0, code.find_first_of("_-@.")));
    return std::ranges::count(split("ar arc ckb dv fa he iw ks ps sd ug ur yi", ' '), std::string_view(language)) > 0;
}

std::vector<Language> languages_in(const GameFiles& files) {
    std::vector<Language> languages;
    for (const std::string& path : files.list(languages_folder)) {
        std::string_view code = std::string_view(path).substr(languages_folder.size());
        if (!code.ends_with(".po") || code.find('/') != std::string_view::npos || !is_utf8(code)) continue;
        code.remove_suffix(3);
        languages.push_back({std::string(code), language_name(files, path, code)});
    }
    return languages;
}

Catalogue::Catalogue(const GameFiles& files, std::string_view code, Diagnostics& diagnostics) {
    const std::string path = fmt::format("{}{}.po", languages_folder, code);
    for (const Layer& layer : files.layers()) {
        if (!layer.sizes.contains(path)) continue;
        std::shared_ptr<const Source> source;
        if (!collect_errors(diagnostics, [&] { source = layer.source(path); })) {
            diagnostics.back().severity = Severity::recoverable_error;
            continue;
        }
        ByName<SourceLocation> seen;
        for (Translation& entry : read_translations(*source, diagnostics)) {
            const auto first = seen.emplace(entry.context + '\0' + entry.wording, entry.where);
            if (!first.second && !entry.plural) {
                const int line = source->line_of(first.first->second.offset);
                report(diagnostics, entry.where, fmt::format("this text is already translated at line {}", line),
                       Severity::recoverable_error);
            } else if (!entry.fuzzy && !entry.wording.empty() && !entry.shown.empty() &&
                       placeholders_fit(entry, diagnostics)) {
                if (entry.context == built_text_context) built_[entry.wording] = pieces_of(entry.wording);
                by_context_[entry.context][std::move(entry.wording)] = std::move(entry.shown);
            }
        }
    }
}

std::string_view Catalogue::translate(std::string_view wording, std::string_view speaker) const {
    for (const std::string_view context : {speaker, std::string_view()}) {
        const auto entries = by_context_.find(context);
        if (entries == by_context_.end()) continue;
        const auto found = entries->second.find(wording);
        if (found != entries->second.end()) return found->second;
    }
    return wording;
}

std::string Catalogue::translate_text(std::string_view text) const {
    const std::string wording = plain_wording(text);
    if (const std::string_view whole = translate(wording); whole != wording) return fill_plain(whole, {});
    std::string best(text);
    std::size_t longest = 0;  // where two wordings match, the longer is the more specific
    for (const auto& [built, pieces] : built_) {
        std::optional<List> values = built.size() > longest ? values_between(pieces, text) : std::nullopt;
        if (!values) continue;
        for (Value& value : *values) value = fill_plain(translate(plain_wording(value.text())), {});
        longest = built.size();
        best.clear();
        for (const TextRun& run : fill(translate(built, built_text_context), built, *values)) best += run.text;
    }
    return best;
}

std::vector<TextRun> Catalogue::line(std::string_view wording, const List& values, std::string_view speaker) const {
    List translated;
    for (const Value& value : values) translated.emplace_back(translate_text(value.text()));
    return fill(translate(wording, speaker), wording, translated);
}

}  // namespace dogear

#include "content/text/catalogue.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "content/text/gettext.hpp"

namespace dogear {
namespace {

constexpr std::string_view languages_folder = "game/languages/";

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

// The rule in a header entry, if it has one that can be used.
std::optional<PluralRule> plural_rule_in(const Translation& header, Diagnostics& diagnostics) {
    constexpr std::string_view name = "Plural-Forms:";
    for (const std::string_view line : split(header.shown, '\n')) {
        if (!line.starts_with(name) || contains_text(line, "INTEGER")) continue;  // as a blank template has it
        try {
            return PluralRule(line.substr(name.size()));
        } catch (const Error& error) {
            report(diagnostics, header.where, fmt::format("Plural-Forms cannot be used: {}", error.what()),
                   Severity::recoverable_error);
        }
    }
    return std::nullopt;
}

// Whether every form of a plural entry is there, with no placeholder that its originals lack.
bool forms_fit(const Translation& entry, const PluralRule& rule, Diagnostics& diagnostics) {
    if (std::ranges::count(entry.forms, "") == std::ssize(entry.forms)) return false;
    std::string fault;
    if (entry.forms.size() != rule.forms())
        fault = fmt::format("this entry has {} forms, but Plural-Forms says {}", entry.forms.size(), rule.forms());
    const std::vector<std::string> given = placeholders_in(entry.one + entry.many);
    for (const std::string& form : entry.forms) {
        for (const std::string& placeholder : placeholders_in(form)) {
            if (std::ranges::count(given, placeholder) == 0)
                fault = fmt::format("this translation has {{{}}}, which its original has not", placeholder);
        }
    }
    if (!fault.empty() && entry.wording == entry.many) report(diagnostics, entry.where, fault, Severity::warning);
    return fault.empty();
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
    std::optional<PluralRule> rule;  // a mod's file that has none takes the game's
    for (const Layer& layer : files.layers()) {
        if (!layer.sizes.contains(path)) continue;
        std::shared_ptr<const Source> source;
        if (!collect_errors(diagnostics, [&] { source = layer.source(path); })) {
            diagnostics.back().severity = Severity::recoverable_error;
            continue;
        }
        ByName<SourceLocation> seen;
        for (Translation& entry : read_translations(*source, diagnostics)) {
            if (entry.wording.empty() && entry.context.empty()) {
                if (std::optional<PluralRule> own = plural_rule_in(entry, diagnostics)) rule = std::move(own);
            } else if (!entry.fuzzy && entry.plural && rule && forms_fit(entry, *rule, diagnostics)) {
                plurals_[entry.context][entry.wording] = {entry.one, entry.many, entry.forms, *rule};
            } else if (!entry.fuzzy && !entry.shown.empty() && plurals_.contains(entry.context)) {
                plurals_[entry.context].erase(entry.wording);
            }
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
        for (const TextRun& run : filled(built, *values, built_text_context)) best += run.text;
    }
    return best;
}

std::vector<TextRun> Catalogue::line(std::string_view wording, const List& values, std::string_view speaker) const {
    List translated;
    for (const Value& value : values) translated.emplace_back(translate_text(value.text()));
    return filled(wording, translated, speaker);
}

std::vector<TextRun> Catalogue::filled(std::string_view wording, const List& values, std::string_view context) const {
    const auto has = [&](const auto& table, std::string_view in) {
        const auto entries = table.find(in);
        return entries != table.end() && entries->second.contains(wording);
    };
    const std::string_view in = has(plurals_, context) || has(by_context_, context) ? context : "";
    if (!has(plurals_, in)) return fill(translate(wording, context), wording, values);
    const PluralEntry& entry = plurals_.find(in)->second.find(wording)->second;
    // "One coin" has no placeholder, but its translation may use that of "{n} coins".
    const bool means_one = values.empty() && wording == entry.one && placeholders_in(entry.many).size() == 1;
    const List given = means_one ? List{"1"} : values;
    const std::string_view source = means_one ? entry.many : wording;
    std::string_view form = translate(wording, context);
    for (const Value& value : given) {
        const std::optional<double> number = typed_number(value.text());
        if (!number) continue;
        const double size = std::min(std::abs(*number), limit::whole_number);
        const std::string& suited = size == std::floor(size)
                                        ? entry.forms[entry.rule.form_for(static_cast<std::uint64_t>(size))]
                                        : entry.forms.back();
        const std::vector<std::string> known = placeholders_in(source);
        const auto is_known = [&](const std::string& name) { return std::ranges::count(known, name) > 0; };
        if (!suited.empty() && std::ranges::all_of(placeholders_in(suited), is_known)) form = suited;
        break;
    }
    return fill(form, source, given);
}

std::map<std::string, std::string> Catalogue::plural_pairs() const {
    std::map<std::string, std::string> pairs;
    if (const auto entries = plurals_.find(""); entries != plurals_.end()) {
        for (const auto& [wording, entry] : entries->second) pairs[entry.one] = entry.many;
    }
    return pairs;
}

}  // namespace dogear

// Translations, from game/languages/CODE.po. They change only what is shown: State holds the author's wordings,
// so the language can change in mid-line, and a save works in any language.
#pragma once

#include "content/content.hpp"
#include "content/files/game_files.hpp"
#include "content/text/plural_rule.hpp"
#include "content/text/wording.hpp"

namespace dogear {

struct Language {
    std::string code;  // the file's name: "es", "pt_BR"
    std::string name;  // to show: "Español"
};

// The languages of the game and its mods, sorted by code. The author's own language is not among them.
std::vector<Language> languages_in(const GameFiles& files);

// A common language's name for itself, or "".
std::string_view own_name(std::string_view code);

// Whether the language with this code is written from right to left.
bool is_right_to_left(std::string_view code);

// Text that a script puts together outside speech, as in notify("Score: {score}"), is whole by the time it is shown.
// Catalogues hold it as "Score: {1}", in this context, and it is recognised by the pieces around its placeholders.
constexpr std::string_view built_text_context = "built text";
std::string built_wording(std::span<const std::string> pieces);

// The translations into one language.
class Catalogue {
public:
    // An empty catalogue, which shows every text as it was written.
    Catalogue() = default;
    // Reads the game's file for the language, then each mod's. Broken entries are reported, and left out.
    Catalogue(const GameFiles& files, std::string_view code, Diagnostics& diagnostics);

    // The translation whose context is the speaker's id, else the one with no context, else the wording itself.
    std::string_view translate(std::string_view wording, std::string_view speaker = "") const;
    // Translates text that has no placeholders or markup, such as a name or the credits.
    std::string translate_text(std::string_view text) const;
    // Translates a line, and fills its placeholders with the values, which are translated too.
    std::vector<TextRun> line(std::string_view wording, const List& values = {}, std::string_view speaker = "") const;

    // The msgid and msgid_plural of each plural entry that has no context.
    std::map<std::string, std::string> plural_pairs() const;

private:
    struct PluralEntry {
        std::string one;
        std::string many;
        std::vector<std::string> forms;
        PluralRule rule;  // of the file that it came from
    };
    // Translates a wording in the form that its first number calls for, and fills it.
    std::vector<TextRun> filled(std::string_view wording, const List& values, std::string_view context) const;

    ByName<ByName<PluralEntry>> plurals_;  // by context, and then by each of its two wordings
    ByName<ByName<std::string>> by_context_;
    std::map<std::string, std::vector<std::string>> built_;  // each wording's pieces
};

}  // namespace dogear

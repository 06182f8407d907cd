// Translations, from game/languages/CODE.po. They change only what is shown: State holds the author's wordings,
// so the language can change in mid-line, and a save works in any language.
#pragma once

#include "content/content.hpp"
#include "content/game_files.hpp"
#include "content/wording.hpp"

namespace dogear {

struct Language {
    std::string code;  // the file's name: "es", "pt_BR"
    std::string name;  // to show: "Español"
};

// Those of the game and its mods, by code. The author's own language is not among them.
std::vector<Language> languages_in(const GameFiles& files);

// Text that a script puts together outside speech, as in notify("Score: {score}"), is whole by the time it is shown.
// Catalogues hold it as "Score: {1}", in this context, and it is recognised by the pieces around its blanks.
constexpr std::string_view built_text_context = "built text";
std::string built_wording(std::span<const std::string> pieces);

class Catalogue {
public:
    // Translates nothing.
    Catalogue() = default;
    // The game's file for that language, then each mod's over it. Broken entries are left out, and reported as flaws.
    Catalogue(const GameFiles& files, std::string_view code, Diagnostics& diagnostics);

    // The translation whose context is the speaker's id, else the one with no context, else the wording itself.
    std::string_view translate(std::string_view wording, std::string_view speaker = "") const;
    // For text that is no wording, such as a name or the credits.
    std::string translate_text(std::string_view text) const;
    // A line ready to show: translated, with its values, which are translated too, in its blanks.
    std::vector<Run> line(std::string_view wording, const List& values = {}, std::string_view speaker = "") const;

private:
    ByName<ByName<std::string>> by_context_;
    std::map<std::string, std::vector<std::string>> built_;  // each wording's pieces
};

}  // namespace dogear

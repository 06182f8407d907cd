// Translations are read from gettext catalogues, and their blanks are filled.
#include "content/text/catalogue.hpp"

#include <random>

#include "content/text/gettext.hpp"
#include "support/games.hpp"

namespace dogear {
namespace {

struct French {
    explicit French(const std::string& po, const std::string& mod_po = "")
        : files({layer_in_memory({{"game/languages/fr.po", po}}), layer_in_memory({{"game/languages/fr.po", mod_po}})}),
          catalogue(files, "fr", diagnostics) {}
    GameFiles files;
    Diagnostics diagnostics;
    Catalogue catalogue;
};

TEST(Catalogue, ReadsEveryKindOfEntry) {
    const French french(R"(# a comment
msgid ""
msgstr "Language: fr\n"

msgid ""
"Two "
"lines"
msgstr "Deux\t\"lignes\"\n\\\\ \303\xa9"

#, c-format, fuzzy
#| msgid "Older"
msgid "Unsure"
msgstr "Incertain"

msgid "Empty"
msgstr ""

#, fuzzy
#~ msgid "Gone"
#~ msgstr "Parti"

msgid "Ready"
msgstr "Prêt"

msgctxt "cat"
msgid "Ready"
msgstr "Prête"

msgid "One egg"
msgid_plural "{n} eggs"
msgstr[0] "Un œuf"
msgstr[1] "{n} œufs"
)");
    const Catalogue& catalogue = french.catalogue;
    EXPECT_EQ(text_of(french.diagnostics), "");
    EXPECT_EQ(catalogue.translate("Two lines"), "Deux\t\"lignes\"\n\\\\ é");
    for (const char* untouched : {"", "Unsure", "Empty", "Gone"}) EXPECT_EQ(catalogue.translate(untouched), untouched);
    EXPECT_EQ(catalogue.translate("Ready"), "Prêt");
    EXPECT_EQ(catalogue.translate("Ready", "hero"), "Prêt");
    EXPECT_EQ(catalogue.translate("Ready", "cat"), "Prête");
    EXPECT_EQ(catalogue.translate("One egg"), "Un œuf");
    EXPECT_EQ(catalogue.translate("{n} eggs"), "{n} œufs");
}

TEST(Catalogue, FillsBlanksInTheTranslationsOrderAndTranslatesTheirValues) {
    const French french("msgid \"{a} has {b}\"\nmsgstr \"{b} est à {a}\"\nmsgid \"key\"\nmsgstr \"clé\"\n");
    EXPECT_EQ(french.catalogue.line("{a} has {b}", {"[b]{Jo}\\", "key"}).at(0).text, "clé est à [b]{Jo}\\");
}

TEST(Catalogue, AModsEntriesLieOverTheGames) {
    const French french("msgid \"A\"\nmsgstr \"a\"\nmsgid \"B\"\nmsgstr \"b\"\n",
                        "msgid \"A\"\nmsgstr \"mod\"\nmsgid \"B\"\nmsgstr \"\"\n");
    EXPECT_EQ(french.catalogue.translate("A"), "mod");
    EXPECT_EQ(french.catalogue.translate("B"), "b");
}

TEST(Catalogue, NamesABrokenEntryAndReadsTheRest) {
    const std::pair<const char*, const char*> cases[] = {
        {"msgid \"A\"\nmsgstr \"a", "fr.po:2:8: error: this text has no closing quote"},
        {"msgid \"A\"\nmsgstr “a”", "fr.po:2:8: error: curly quotes"},
        {"msgid \"A\"\nmsgstr \"\\q\"", "fr.po:2:9: error: unknown escape"},
        {"msgid \"A\"\nmsgstr \"\\377\"", "fr.po:2:8: error: these escapes do not make UTF-8"},
        {"msgid \"A\"", "fr.po:3:1: error: expected msgstr"},
        {"msgstr \"a\"", "fr.po:1:1: error: expected msgid"},
        {"msgid \"{name}\"\nmsgstr \"{nome}\"", "fr.po:2:1: error: this translation has {nome}"},
        {"msgid \"{name}\"\nmsgstr \"Bof\"", "fr.po:2:1: warning: this translation leaves out {name}"},
        {"msgid \"B\"\nmsgstr \"b\"", "fr.po:5:1: error: this text is already translated at line 2"}};
    for (const auto& [entry, message] : cases) {
        const French french(std::string(entry) + "\n\nmsgid \"B\"\nmsgstr \"b\"\n");
        EXPECT_THAT(text_of(french.diagnostics), HasSubstr(message));
        EXPECT_EQ(french.diagnostics.size(), 1U) << entry;
        EXPECT_FALSE(has_errors(french.diagnostics));
        EXPECT_EQ(french.catalogue.translate("B"), "b");
    }
    EXPECT_THAT(text_of(French("msgid \"A\"\nmsgstr \"\xE9\"").diagnostics),
                HasSubstr("2:9: error: this file is not UTF-8"));
}

TEST(Catalogue, AnyTextSurvivesQuoting) {
    std::mt19937 dice(1);
    for (int round = 0; round < 300; ++round) {
        std::string text = "é";
        while (dice() % 20 != 0) text += static_cast<char>(1 + dice() % 126);
        const Source source("", "msgid \"A\"\r\nmsgstr " + po_quoted(text));
        Diagnostics diagnostics;
        EXPECT_EQ(read_translations(source, diagnostics).at(0).shown, text);
    }
}

TEST(Catalogue, ListsLanguagesByTheirOwnNames) {
    const GameFiles files(
        {layer_in_memory({{"game/languages/ja.po", ""},
                          {"game/languages/cy.po", R"(msgid "" msgstr "Language-Team: Welsh <a@b>\n")"},
                          {"game/languages/game.pot", ""},
                          {"game/languages/xx.po", "nonsense"}}),
         layer_in_memory({{"game/languages/en.po", R"(msgid "" msgstr "X-Language-Name: Pirate\n")"}})});
    std::string listed;
    for (const Language& language : languages_in(files)) listed += language.code + "=" + language.name + " ";
    EXPECT_EQ(listed, "cy=Welsh en=Pirate ja=日本語 xx=xx ");
}

}  // namespace
}  // namespace dogear

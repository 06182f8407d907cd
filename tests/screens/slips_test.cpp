// An author's ordinary slips in a screen each get one message, with the file, line, column and cause.
#include "base/text.hpp"
#include "check/checking.hpp"
#include "screens/screen_games.hpp"

namespace dogear {
namespace {

// The control is written on line 2, from column 6.
Diagnostics loading_with_control(const std::string& control, const std::string& script = "") {
    return load_files(kept_panel("\"controls\": {\n\"a\": " + control + "\n}", script)).diagnostics;
}

TEST(ScreenSlips, InTheDataFile) {
    const std::pair<const char*, const char*> slips[] = {
        {R"~({"type":"lable"})~", "2:14: error: there is no type of control named 'lable'; did you mean 'label'?"},
        {R"~({"text":"a"})~", "2:6: error: this control needs a 'type'"},
        {R"~({"type":"label","colour":"#ffffff"})~",
         "2:22: error: unknown key 'colour' for a label; did you mean 'color'?"},
        {R"~({"type":"label","visible":false})~", "did you mean 'if'?"},
        {R"~({"type":"picture","image":"a.png"})~", "did you mean 'picture'?"},
        {R"~({"type":"button","on_click":"go()"})~", "handlers go in the screen's script"},
        {R"~({"type":"label","before":"b"})~", "it is for a file that patches an earlier one"},
        {R"~({"type":"label","each":"log"})~", "2:22: error: a label has no 'each'"},
        {R"~({"type":"label","align":"centre"})~", "did you mean 'center'?"},
        {R"~({"type":"label","color":"acent"})~", "did you mean 'accent'?"},
        {R"~({"type":"label","width":"10px"})~", "2:30: error: 'width' must be a number from 0"},
        {R"~({"type":"label","hover":{"text":"b"}})~", "'text' is not part of a look"},
        {R"~({"type":"row","controls":{"a":{"type":"label"}}})~", "2:32: error: the id 'a' is already used"},
        {R"~({"type":"row","controls":[{"type":"label"}]})~", "2:31: error: 'controls' holds controls by id"},
        {R"~({"type":"label","controls":{}})~", "a label cannot hold controls"},
        {R"~({"type":"include","screen":"panel"})~", "would include itself"},
        {R"~({"type":"label","if":"{n > 0}"})~", "2:28: error: this key holds an expression already"},
        {R"~({"type":"label","if":"word == 'x'"})~",
         R"(2:36: error: single quotes cannot enclose text; use double quotes, which in JSON are written \"like this\")"},
        {R"~({"type":"label","if":"n = 1"})~", "to compare, write '=='"},
        {R"~({"type":"label","if":"flag && flag"})~", "write 'and'"},
        {R"~({"type":"label","if":"flag || flag"})~", "write 'or'"},
        {R"~({"type":"label","if":"!flag"})~", "write 'not'"},
        {R"~({"type":"label","if":"n"})~", "'if' must be true or false, not a number"},
        {R"~({"type":"label","if":"call_screen(panel)"})~", "an expression in a screen cannot; call it from a handler"},
        {R"~({"type":"label","text":"Score {n"})~",
         R"(2:38: error: expected '}' (write \\{ for a plain brace), but the text ends)"},
        {R"~({"type":"list","each":"log","if":"value"})~", "only a list's entries have one"},
        {R"~({"type":"list"})~", "a list needs 'each'"},
        {R"~({"type":"field"})~", "a field needs 'binds'"},
        {R"~({"type":"field","binds":3})~", "'binds' must be the name of a property, in quotes"},
        {R"~({"type":"field","binds":"n"})~", "2:31: error: what a field binds must be text, not a number"},
        {R"~({"type":"slider","binds":"word"})~", "what a slider binds must be a number"},
        {R"~({"type":"checkbox","binds":"n"})~", "what a checkbox binds must be true or false"},
        {R"~({"type":"field","binds":"upper(word)"})~", "the name of a property that can be changed"},
        {R"~({"type":"field","binds":"hero.id"})~", "cannot be assigned"},
        {R"~({"type":"list","each":"log","controls":{"b":{"type":"field","binds":"value"}}})~", "this is only a copy"},
        {R"~({"type":"slider","binds":"n","min":5,"max":1})~", "'max' must not be less than 'min'"}};
    for (const auto& [control, message] : slips)
        EXPECT_THAT(text_of(loading_with_control(control)),
                    AllOf(Says(message), HasSubstr("game/screens/panel.json:2:")))
            << control;
}

TEST(ScreenSlips, InTheScript) {
    const std::pair<const char*, const char*> slips[] = {
        {"on click aa:\n    n = 1", "1:10: error: no control named 'aa'; did you mean 'a'?"},
        {"on click:\n    n = 1", "write this as 'on click CONTROL:'"},
        {"on clik a:\n    n = 1", "did you mean 'click'?"},
        {"on change a:\n    n = 1", "for a button, write 'on click'"},
        {"on press a:\n    n = 1", "write the key in quotes"},
        {"on press \"esc\":\n    n = 1", "did you mean 'escape'?"},
        {"on drop a on a:\n    n = 1", "'a' cannot be dragged"},
        {"on enter:\n    n = 1", "it has 'on show' and 'on hide'"},
        {"on show:\n    a.text = \"x\"", "2:7: error: scripts cannot read or set a control's 'text'"},
        {"on show:\n    a.visible = false", "give 'if' an expression"},
        {"on show:\n    hide_screen(pannel)", "did you mean 'panel'?"}};
    for (const auto& [script, message] : slips)
        EXPECT_THAT(text_of(loading_with_control(R"({"type":"button"})", script)),
                    AllOf(Says(message), HasSubstr("panel.script:")))
            << script;
}

TEST(ScreenSlips, ColumnsAllowForJsonsEscapes) {
    for (const std::string control :
         {R"({"type":"label","if":"word != \"?\" and \"\u00e9\ud83d\ude00é\\n\" == wrod","gap":1})",
          R"({"type":"label","text":"\"a\"\n\t\/ \\ \\{ {word + \"}\" + wrod} b"})"}) {
        const Diagnostics found = loading_with_control(control);
        ASSERT_EQ(found.size(), 1U) << text_of(found);
        const int column = 6 + static_cast<int>(count_characters(control.substr(0, control.find("wrod"))));
        EXPECT_EQ(found[0].column, column) << control;
        EXPECT_EQ(found[0].source_line, "\"a\": " + control);
        EXPECT_EQ(std::pair(found[0].suggestion.column, found[0].suggestion.end_column), std::pair(column, column + 4));
    }
}

}  // namespace
}  // namespace dogear

#include "random_screens.hpp"

#include "base/text.hpp"

namespace dogear {

std::vector<RandomScreens::Widget> RandomScreens::catalogue() {
    const std::vector<std::string> learning{R"(learn("p"))", R"(learn("q"))", R"(remove(words, "p"))"};
    const std::vector<std::string> picked{R"(picked == "p")", R"(picked == "q")"};
    const std::string digits = R"j("digits": {"type": "list", "each": "range(2)")j";
    const std::string words = R"("said": {"type": "list", "each": "words", "draggable": true)";
    return {
        {{R"("go": {"type": "button")"}, "on click go:\n@"},
        {{R"("go": {"type": "button")"}, "on use key on go:\n@"},
        {{R"("go": {"type": "button")"}, "on use any on go:\n    if item == key:\n        remove_item(item)\n@"},
        {{}, "on press \"k\":\n@"},
        {{R"("box": {"type": "checkbox", "binds": "a")"}, ""},
        {{R"("box": {"type": "checkbox", "binds": "ticked")"}, "on change box:\n@", {"ticked"}},
        {{R"("knob": {"type": "slider", "binds": "dial", "max": 2)"}, "", {"dial == 1", "dial > 1"}, {"dial = 0"}},
        {{R"("knob": {"type": "slider", "binds": "dial", "min": 1, "max": "{1 + item_count(key)}")"},
         "on change knob:\n@",
         {"dial == 2"}},
        {{R"("line": {"type": "field", "binds": "remark")"}, "on change line:\n@"},
        {{R"("line": {"type": "field", "binds": "password", "max_length": 3)"},
         "",
         {R"(password == "ab")", "len(password) > 2", R"(password != "")"}},
        {{digits},
         "on click digits:\n    code += \"{value}\"\n    if code == \"10\":\n        close_screen(\"open\")\n"
         "    if len(code) > 2:\n        code = \"\"\n",
         {R"(code == "11")", R"(code == "10")"}},
        {{digits, R"("back": {"type": "button")"},
         "on click digits:\n    if len(code) < 2:\n        code = \"{code}{index}\"\n"
         "on click back:\n    code = slice(code, 0, -1)\n    close_screen(code)\n",
         {R"(code == "01")", R"(code in ["1", "00"])"}},
        {{digits},
         "on click digits:\n    if len(tune) < 2:\n        append(tune, value)\n",
         {"tune == [1, 0]"},
         {"tune = []"}},
        {{words}, "on click said:\n    picked = value\n", picked, learning},
        {{words}, "on click said:\n    if index == 1:\n        picked = value\n", picked, learning},
        {{words, R"("blank": {"type": "label")"}, "on drop said on blank:\n    picked = value\n@", picked, learning},
        {{words}, "on drop said on said:\n    picked = target\n", picked, learning},
        {{R"("lit": {"type": "list", "each": "lamps", "let": {"off": "not value"}, "controls": {
                "switch": {"type": "button", "enabled": "off or a"}})"},
         "on click switch:\n    lamps[index] = not value\n",
         {"lamps[0]", "lamps == [false, true]"}},
        {{R"("bag": {"type": "list", "each": "player.inventory")"},
         "on click bag:\n    if value == key:\n        a = true\n@"},
        {{R"("coin": {"type": "picture", "draggable": true)", R"("slot": {"type": "picture")"},
         "on drop coin on slot:\n@"},
    };
}

RandomScreens::RandomScreens(Rng& dice) : dice_(dice) {
    are_called = !chance(3);
    deeds = {"show_screen(hud)", "hide_screen(hud)"};
    if (are_called) deeds.insert(deeds.end(), {"call_screen(panel)", "ask()"});
    if (!are_called || chance(4)) deeds.emplace_back("show_screen(panel)");
    if (chance(4)) deeds.emplace_back("close_screen()");
    if (chance(4)) tests.emplace_back("hud.shown");
    for (auto left = dice_.roll(1, 3); left > 0; --left) {
        const Widget widget = dice_.pick(catalogue());
        const auto name = [](const Widget& one) { return one.controls.empty() ? "" : one.controls[0].substr(0, 5); };
        if (std::ranges::count(widgets_, name(widget), name) > 0) continue;
        widgets_.push_back(widget);
        for (int twice = 0; twice < 2; ++twice) tests.insert(tests.end(), widget.tests.begin(), widget.tests.end());
        deeds.insert(deeds.end(), widget.deeds.begin(), widget.deeds.end());
    }
}

void RandomScreens::add_to(FilesInMemory& files, const std::function<std::string()>& test,
                           const std::function<std::string()>& block) {
    const auto guarded = [&](const std::string& control) {
        std::string condition;
        for (const char c : test()) condition += c == '"' ? "\\\"" : std::string(1, c);
        return control + (chance(3) ? fmt::format(R"(, "{}": "{}")", chance(2) ? "if" : "enabled", condition) : "") +
               "}";
    };
    // A screen that called itself again and again would have no end of states.
    const auto plain_block = [&] {
        std::string text = block();
        while (text.find("call_screen") != std::string::npos || text.find("ask()") != std::string::npos) text = block();
        return text;
    };
    // So would `on show` and `on hide` that started each other.
    const auto event_block = [&] {
        std::string text = plain_block();
        while (text.find("_screen(") != std::string::npos || text.find("goto") != std::string::npos)
            text = plain_block();
        return text;
    };
    std::map<std::string, std::vector<std::string>> controls{{"panel", {}}, {"hud", {}}, {"inner", {}}};
    std::map<std::string, std::string> scripts;
    for (const Widget& widget : widgets_) {
        const std::string screen = chance(4) ? "inner" : chance(3) ? "hud" : "panel";
        for (const std::string& control : widget.controls) controls[screen].push_back(guarded(control));
        for (const char c : widget.script) scripts[screen] += c == '@' ? plain_block() : std::string(1, c);
    }
    if (are_called && chance(3)) {
        controls["panel"].push_back(guarded(R"("more": {"type": "button")"));
        scripts["panel"] += "on click more:\n    call_screen(inner)\n";
        scripts["inner"] += "on press \"cancel\":\n    close_screen()\n";
    } else {
        controls[chance(2) ? "hud" : "panel"].push_back(guarded(R"("part": {"type": "include", "screen": "inner")"));
    }
    if (!chance(8)) {
        controls["panel"].push_back(guarded(R"("leave": {"type": "button")"));
        scripts["panel"] += "on click leave:\n" + (chance(4) ? plain_block() : "") + "    close_screen()\n";
    }
    for (const auto& [screen, own] : controls) {
        for (const char* event : {"show", "hide"}) {
            if (chance(6)) scripts[screen] += fmt::format("on {}:\n{}", event, event_block());
        }
        files["game/screens/" + screen + ".json"] =
            fmt::format(R"({{"shown": {}, "controls": {{{}}}}})", screen == "hud" && !chance(3), join(own, ", "));
        files["game/screens/" + screen + ".script"] = scripts[screen];
    }
    files["game/game.json"] =
        edited(files["game/game.json"], R"("globals": {)", R"("globals": {"ticked": false, "dial": 0,
        "remark": "", "password": "", "code": "", "tune": [], "words": ["q"], "picked": "", "lamps": [false, false], )");
    files["game/game.script"] += fmt::format(R"(func learn(word):
    if word not in words:
        append(words, word)
func ask():
    let answer = call_screen(panel)
    if answer == "open" or answer == "0":
        a = true
on press "{}":
    {}
)",
                                             chance(3) ? "k" : "j", are_called ? "ask()" : "show_screen(panel)");
}

}  // namespace dogear

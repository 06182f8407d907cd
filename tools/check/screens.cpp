// Warns of screens that players cannot reach or leave, or can only with a keyboard, and reports unknown menus.
#include <algorithm>

#include "check/call_graph.hpp"
#include "check/check_context.hpp"
#include "content/screens/built_in_files.hpp"

namespace dogear {
namespace {

using Effect = Command::Effect;

class ScreenCheck {
public:
    explicit ScreenCheck(CheckContext& context)
        : context_(context), content_(context.content), flow_(context.flow), graph_(content_) {
        for (const Object& object : content_.objects) {
            for (const Handler& handler : object.handlers) {
                // A touch screen can give "cancel", by a tap outside the screen.
                if (!handler.is_verb && handler.trigger.starts_with("press ") && handler.trigger != "press cancel")
                    key_handlers_.insert(&content_[handler.routine]);
            }
        }
        CallGraph::Routines others;
        for (const Routine& routine : content_.routines) {
            if (routine.form != syntax::Definition::Form::function && !key_handlers_.contains(&routine))
                others.insert(&routine);
        }
        with_key_ = graph_.called_from(key_handlers_);
        without_key_ = graph_.called_from(std::move(others));
    }

    void run() {
        check_menu_names();
        check_screens_are_opened();
        check_called_screens_close();
        check_endings_need_no_key();
    }

private:
    std::vector<Site> calls_that(std::initializer_list<Effect> effects) const {
        std::vector<Site> found;
        for (const Site& call : flow_.calls()) {
            if (std::ranges::count(effects, flow_.command(call).effect) > 0) found.push_back(call);
        }
        return found;
    }

    std::vector<ObjectId> screens_given_to(Site call) const {
        std::vector<ObjectId> given;
        if (!call.expr->operands.empty()) given = flow_.of(call.operand(0)).objects();
        std::erase_if(given, [&](ObjectId id) { return content_[id].kind != Kind::screen; });
        return given;
    }

    bool needs_key(Site call) const { return with_key_.contains(call.routine) && !without_key_.contains(call.routine); }

    void check_menu_names() {
        if (!content_.is_interface()) return;
        std::vector<std::string_view> known;
        for (const ObjectId id : content_.all(Kind::screen)) {
            if (content_.in_interface(id)) known.emplace_back(content_[id].id);
        }
        const std::vector<Site> names = flow_.arguments(is_menu_name);
        const Literals literals = literals_in(content_, flow_.of(names));
        any_menu_may_open_ = !literals.patterns.empty();
        for (const TextLiteral& literal : literals.texts) opened_menus_.insert(literal.text.text());
        for (const Site& site : names) {
            if (!site.is_text() || std::ranges::count(known, std::string_view(site.expr->value.text())) > 0) continue;
            const std::string& name = site.expr->value.text();
            const bool is_games = content_.find(Kind::screen, name) != ObjectId::none;
            context_
                .error(site.where(), fmt::format("the interface has no menu named '{}'{}", name,
                                                 is_games ? "; for a screen in game/screens, use call_screen" : ""))
                .suggest(is_games ? "" : context_.suggestion_for(name, known), range_of_name(site.where(), name));
        }
    }

    // Whether the engine may show it though no script names it.
    bool is_shown_unasked(ObjectId id) const {
        if (content_.default_value(id, Key::shown).truth()) return true;
        if (!content_.in_interface(id)) return false;
        const std::string& name = content_[id].id;
        return is_built_in_screen(name) || content_.control(id).find(Attr::during) != nullptr ||
               content_.default_value(ObjectId::game, Key::interface).text() == name || any_menu_may_open_ ||
               opened_menus_.contains(name);
    }

    void check_screens_are_opened() {
        std::map<ObjectId, std::vector<Site>> openers;
        for (const Site& call : calls_that({Effect::shows_screen, Effect::calls_screen})) {
            for (const ObjectId id : screens_given_to(call)) openers[id].push_back(call);
        }
        std::set<ObjectId> included;
        for (const auto& entry : content_.controls) included.insert(entry.second.included);
        for (const ObjectId id : content_.all(Kind::screen)) {
            const Object& screen = content_[id];
            if (is_shown_unasked(id) || included.contains(id) || context_.is_in_broken_file(screen.id)) continue;
            const std::vector<Site>& calls = openers[id];
            if (calls.empty()) {
                const std::string remedy =
                    content_.in_interface(id)
                        ? fmt::format(R"x(it has no "during", and no script has open_menu("{}"))x", screen.id)
                        : fmt::format("no script has show_screen({0}) or call_screen({0})", screen.id);
                context_.warn(screen.where, fmt::format("nothing shows the screen '{}'; {}", screen.id, remedy));
            } else if (std::ranges::all_of(calls, [&](Site call) { return needs_key(call); })) {
                context_.warn(calls[0].where(),
                              fmt::format("only a key opens the screen '{}', so a player with a touch screen cannot; "
                                          "add a button for it",
                                          screen.id));
            }
        }
    }

    // The handlers of the screen, of its controls, and of the screens that it includes.
    void add_handlers(ObjectId id, std::vector<const Routine*>& handlers) const {
        for (const Handler& handler : content_[id].handlers) {
            if (handler.trigger != "hide") handlers.push_back(&content_[handler.routine]);
        }
        const Control& control = content_.control(id);
        if (control.included != ObjectId::none) add_handlers(control.included, handlers);
        for (const ObjectId child : control.children) add_handlers(child, handlers);
    }

    CallGraph::Routines routines_that(std::initializer_list<Effect> effects) const {
        CallGraph::Routines routines;
        for (const Site& call : calls_that(effects)) routines.insert(call.routine);
        return graph_.leading_to(std::move(routines));
    }

    // This is about the game's screens only, since Esc closes any menu of the interface.
    void check_called_screens_close() {
        // A timer, a dialog or a background script may close whichever screen is open.
        const auto is_not_a_screens = [&](const Routine* routine) {
            return routine->form != syntax::Definition::Form::function && content_[routine->owner].kind != Kind::screen;
        };
        if (std::ranges::any_of(routines_that({Effect::closes_screen}), is_not_a_screens)) return;
        const CallGraph::Routines leaving =
            routines_that({Effect::closes_screen, Effect::ends_game, Effect::loads_save});
        std::set<ObjectId> called;
        for (const Site& call : calls_that({Effect::calls_screen})) {
            for (const ObjectId id : screens_given_to(call)) {
                const std::string& name = content_[id].id;
                if (content_.in_interface(id) || !called.insert(id).second || may_have_lost_handlers(id)) continue;
                std::vector<const Routine*> ways_out;
                add_handlers(id, ways_out);
                std::erase_if(ways_out, [&](const Routine* handler) { return !leaving.contains(handler); });
                const auto is_key = [&](const Routine* handler) { return key_handlers_.contains(handler); };
                if (ways_out.empty()) {
                    context_.warn(call.where(),
                                  fmt::format("nothing closes the screen '{}', so the player would be stuck; none of "
                                              "its handlers has close_screen()",
                                              name));
                } else if (std::ranges::all_of(ways_out, is_key)) {
                    context_.warn(
                        ways_out[0]->where(ways_out[0]->offset),
                        fmt::format(R"(only a key closes the screen '{}', so a player with a touch screen cannot; )"
                                    R"(add a button, or 'on press "cancel"')",
                                    name));
                }
            }
        }
    }

    bool may_have_lost_handlers(ObjectId screen) const {
        const std::string data = "/" + content_[screen].id + ".json";
        return std::ranges::any_of(context_.diagnostics, [&](const Diagnostic& one) {
            return one.severity == Severity::error && (one.file.ends_with(".script") || one.file.ends_with(data));
        });
    }

    void check_endings_need_no_key() {
        const std::vector<Site> endings = calls_that({Effect::ends_game});
        if (!endings.empty() && std::ranges::all_of(endings, [&](Site call) { return needs_key(call); })) {
            context_.warn(endings[0].where(),
                          "only a key leads to an ending, so a player with a touch screen cannot finish the game; add "
                          "a button for it");
        }
    }

    CheckContext& context_;
    const Content& content_;
    const ValueFlow& flow_;
    const CallGraph graph_;
    CallGraph::Routines key_handlers_;
    CallGraph::Routines with_key_;     // all that those can run
    CallGraph::Routines without_key_;  // all that anything else can run
    std::set<std::string> opened_menus_;
    bool any_menu_may_open_ = false;
};

}  // namespace

void check_screens(CheckContext& context) { ScreenCheck(context).run(); }

}  // namespace dogear

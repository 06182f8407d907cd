#include "shell/interface/interface_runner.hpp"

#include "shell/interface/interface_content.hpp"
#include "shell/interface/settings_state.hpp"
#include "shell/shell.hpp"
#include "shell/words.hpp"
#include "sim/dialogs.hpp"
#include "sim/screens/screen_reader.hpp"

namespace dogear::shell {
namespace {

std::vector<std::string> ids_of(const Content& content, const std::vector<ObjectId>& screens) {
    std::vector<std::string> ids;
    ids.reserve(screens.size());
    for (const ObjectId screen : screens) ids.push_back(content[screen].id);
    return ids;
}

std::shared_ptr<const Routine> profile_assignment(const Content& game, Key key, const Value& value) {
    auto routine = std::make_shared<Routine>();
    routine->source = game.sources.front();
    Instruction& assignment = routine->code.emplace_back();
    assignment.op = Instruction::Op::assign;
    assignment.target = std::make_shared<Expr>(Expr{.op = Expr::Op::property, .object = ObjectId::profile, .key = key});
    assignment.value.value = value;
    routine->code.emplace_back().op = Instruction::Op::return_;
    return routine;
}

bool watches_for_change(const Content& content, const Script& script) {
    return !script.frames.empty() && script.frames.back().is_command() &&
           content.commands[script.frames.back().command].name == watch_frame::command;
}

}  // namespace

void InterfaceRunner::load() {
    Shell& shell = host_.shell;
    LoadResult loaded = load_game_interface(*shell.content());
    for (const Diagnostic& diagnostic : loaded.diagnostics) shell.options.log_diagnostic(diagnostic);
    built_in_only_ = has_errors(loaded.diagnostics);
    failed_ = false;
    if (built_in_only_) {
        shell.show_notice(words::interface_failed,
                          {std::ranges::find(loaded.diagnostics, Severity::error, &Diagnostic::severity)->text()});
        loaded = load_game_interface(*shell.content(), true);
    }
    use(std::move(loaded.content));
}

void InterfaceRunner::use(std::shared_ptr<const Content> content) {
    const std::vector<std::string> open = failed_    ? failed_menus_
                                          : content_ ? ids_of(*content_, menus())
                                                     : std::vector<std::string>();
    content_ = std::move(content);
    failed_ = false;
    start_again();
    // A small window answers to the handler that called it, and that has gone.
    for (const std::string& id : open) {
        const ObjectId menu = screen(id);
        if (menu != ObjectId::none && content_->control(menu).fixed(Attr::over_menu) != Value(true)) open_menu(id);
    }
    if (!open.empty() && menus().empty() && phase_ == Phase::play) open_menu("pause");
}

void InterfaceRunner::fail(const Diagnostic& error) {
    if (failed_) return;
    host_.shell.options.log_diagnostic(error);
    host_.shell.show_notice(words::interface_failed, {error.text()});
    failed_ = !built_in_only_;
    failed_menus_ = ids_of(*content_, menus());
}

ObjectId InterfaceRunner::screen(std::string_view id) const {
    const ObjectId found = content_->find(Kind::screen, id);
    return found != ObjectId::none && content_->in_interface(found) ? found : ObjectId::none;
}

ObjectId InterfaceRunner::main_screen() const {
    const ObjectId named = screen(content_->default_value(ObjectId::game, Key::interface).text());
    const InterfaceRules& rules = content_->interface_rules;
    return named != ObjectId::none ? named
                                   : screen(rules.right_click_cycles  ? "icon_bar"
                                            : rules.plain_click_walks ? "verbs"
                                                                      : "two_click");
}

std::vector<ObjectId> InterfaceRunner::menus() const {
    return content_ ? called_screens(world()) : std::vector<ObjectId>();
}

void InterfaceRunner::start_again() {
    phase_ = host_.shell.phase();
    state_ = {.tick = static_cast<Ticks>(host_.shell.clock * ticks_per_second), .begun = true};
    reseed(state_, static_cast<std::uint64_t>(state_.tick));
    host_.requests.clear();
    const Value during = phase_ == Phase::title ? "title" : phase_ == Phase::play ? "play" : "ending";
    for (const ObjectId id : content_->all(Kind::screen)) {
        const bool is_main = phase_ == Phase::play && id == main_screen();
        if (content_->in_interface(id) && (is_main || content_->control(id).fixed(Attr::during) == during))
            push_command(CommandRole::show_screen, id);
    }
}

void InterfaceRunner::catch_up() {
    const State& game = host_.shell.session.state();
    Store store = game.store;
    const auto pages = static_cast<std::uint32_t>(content_->page_owners.size());
    for (std::uint32_t number = (*content_)[content_->first_interface_object].first_page; number < pages; ++number) {
        if (const Store::Page* page = state_.store.page(number)) store.replace(number, *page);
    }
    settings_ = settings_as_state(host_.shell.settings);
    const Object& settings = (*content_)[screen("settings")];
    for (const auto& [name, field] : settings_) {
        const Key key = content_->custom_key(name);
        const Value* held = store.find(settings.page_of(key), key);
        if (held == nullptr || *held != field.value) store.exchange(settings.page_of(key), key, field.value);
    }
    state_.store = std::move(store);
    state_.slot_descriptions = game.slot_descriptions;
}

void InterfaceRunner::pass_on_changes() {
    Shell& shell = host_.shell;
    const Settings before = shell.settings;
    for (const auto& [name, field] : settings_) {
        const Value& now = world().get(screen("settings"), content_->custom_key(name));
        if (now != field.value) set_setting(shell.settings, name, now);
    }
    if (shell.settings.language != before.language) shell.set_language(shell.settings.language);
    if (shell.settings.effects_volume != before.effects_volume) shell.play_ui_sound("click");
    for (const PropertyValue& declared : (*content_)[ObjectId::profile].defaults) {
        const Value& now = world().get(ObjectId::profile, declared.key);
        if (now != shell.session.world().get(ObjectId::profile, declared.key))
            shell.session.evaluate(profile_assignment(*shell.content(), declared.key, now));
    }
}

void InterfaceRunner::run(const Input& input) {
    Shell& shell = host_.shell;
    if (failed_ || shell.content() != shell.session.shared_content()) return;
    catch_up();
    const std::vector<ObjectId> open = menus();
    Events events;
    step(*content_, state_, input, events, context_);
    if (!events.errors.empty()) {
        fail(events.errors.front());
        failed_menus_ = ids_of(*content_, open);
        return;
    }
    pass_on_changes();
    for (const Sound& sound : events.sounds) shell.sound.play(shell.session.world(), sound);
    for (const std::string& notice : events.notices)
        shell.notices.add(plain(shell.ui().language.translate_text(notice)), shell.clock);
    for (const std::string& menu : events.menus) open_menu(menu);
}

void InterfaceRunner::push(Frame frame) {
    forget_disk();
    began_ = host_.shell.clock;
    state_.foreground.frames.push_back(std::move(frame));
    run(input::Tick{0});
}

void InterfaceRunner::push_command(CommandRole role, ObjectId screen) { push(role_frame(*content_, role, {screen})); }

// Stops whatever is running in the innermost menu, or with no menu, all but the background scripts.
void InterfaceRunner::stop_handlers() {
    std::vector<Frame>& frames = state_.foreground.frames;
    const auto is_open_menu = [](const Frame& frame) {
        return runs(frame, CommandRole::call_screen) &&
               (frame.at == screen_frame::between || frame.at == screen_frame::waiting);
    };
    while (!frames.empty() && !is_open_menu(frames.back())) frames.pop_back();
    if (frames.empty()) state_.checkpoint.reset();
}

bool InterfaceRunner::is_ready_for_press() {
    constexpr double patience = 2;
    if (!waits_for_player(world()) && host_.shell.clock - began_ > patience) {
        stop_handlers();
        run(input::Tick{0});
    }
    return waits_for_player(world());
}

void InterfaceRunner::start(RoutineId handler, List arguments) {
    if (is_ready_for_press()) push(routine_frame(*content_, handler, std::move(arguments)));
}

void InterfaceRunner::send(const Input& input) {
    if (!is_ready_for_press()) return;
    began_ = host_.shell.clock;
    if (!std::holds_alternative<input::Fill>(input)) forget_disk();
    run(input);
    run(input::Tick{0});
}

void InterfaceRunner::open_menu(std::string_view id) {
    const ObjectId menu = screen(id);
    if (menu == ObjectId::none) {
        return host_.shell.options.log_diagnostic(
            {"game/interface", fmt::format("there is no menu named '{}' to open", id), Severity::warning});
    }
    if (std::ranges::count(menus(), menu) > 0) return;
    if (menus().empty()) close_all_menus();  // a handler of the bar that is still waiting must not hold the menu up
    push_command(CommandRole::call_screen, menu);
    if (failed_) failed_menus_.emplace_back(id);
}

void InterfaceRunner::close_menu() {
    stop_handlers();
    push_command(CommandRole::close_screen, ObjectId::none);
}

void InterfaceRunner::close_all_menus() {
    state_.foreground.frames.clear();
    state_.checkpoint.reset();
    failed_menus_.clear();
}

void InterfaceRunner::wake_watchers() {
    bool any = false;
    const auto wake = [&](Script& script) {
        if (!watches_for_change(*content_, script)) return;
        script.frames.back().at = watch_frame::woken;
        any = true;
    };
    wake(state_.foreground);
    std::ranges::for_each(state_.background, wake);
    if (any) run(input::Tick{0});
}

// A menu that its `if` hides would stop the game with nothing on screen, so it is closed. But without some screens
// the player could not start, save or leave, so to hide one of those is a fault.
void InterfaceRunner::check_something_shows() {
    const std::vector<ObjectId> open = menus();
    const bool may_yet_show = open.empty() && (phase_ == Phase::play || !state_.background.empty());
    if (failed_ || may_yet_show || !waits_for_player(world())) return;
    const auto shows = [&](ObjectId id) {
        return content_->control(id).find(Attr::when) == nullptr || ScreenReader(world(), context_).place(id);
    };
    try {
        if (open.empty() ? std::ranges::any_of(kept_screens(world()), shows) : shows(open.back())) return;
    } catch (const LocatedError& error) {
        return fail(error.diagnostic);
    }
    const ObjectId hidden = !open.empty() ? open.back() : screen(phase_ == Phase::title ? "title" : "ending");
    if (!open.empty() && hidden != screen("pause") && hidden != screen("not_saved")) return close_menu();
    const Attribute* when = content_->control(hidden).find(Attr::when);
    fail({when != nullptr ? when->where : (*content_)[hidden].where,
          fmt::format("the screen '{}' is hidden, which leaves the player no way on", (*content_)[hidden].id)});
}

void InterfaceRunner::settle() {
    constexpr int most_requests = 16;  // so that a script that asks in a loop cannot hold up the window
    Shell& shell = host_.shell;
    wake_watchers();
    for (int done = 0; done < most_requests && shell.content() == shell.session.shared_content(); ++done) {
        if (failed_) {
            built_in_only_ = true;
            use(load_game_interface(*shell.content(), true).content);
        }
        if (phase_ != shell.phase()) start_again();
        if (host_.requests.empty()) break;
        const std::function<Value()> request = std::move(host_.requests.front());
        host_.requests.pop_front();
        Value answer = request();
        host_.answer = std::move(answer);
        forget_disk();
        if (phase_ == shell.phase()) run(input::Tick{0});
    }
    if (shell.content() != shell.session.shared_content()) return;
    const auto now = static_cast<Ticks>(shell.clock * ticks_per_second);
    for (int steps = 0; steps < most_requests && state_.tick < now && next_change_in() < HUGE_VAL; ++steps)
        run(input::Tick{now - state_.tick});
    state_.tick = std::max(state_.tick, now);
    catch_up();
    if (phase_ == shell.phase()) check_something_shows();
}

double InterfaceRunner::next_change_in() const {
    double ticks = failed_ || !host_.requests.empty() ? 0 : HUGE_VAL;
    const auto note = [&](const Script& script) {
        if (!script.frames.empty() && !watches_for_change(*content_, script))
            ticks = std::min(ticks, static_cast<double>(std::max<Ticks>(0, script.frames.back().until - state_.tick)));
    };
    if (!waits_for_player(world())) note(state_.foreground);
    for (const Script& script : state_.background) note(script);
    return ticks / ticks_per_second;
}

}  // namespace dogear::shell

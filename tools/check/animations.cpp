// Animations that none of a thing's pictures has. A thing with no picture yet may name any.
#include <algorithm>

#include "base/text.hpp"
#include "check/inspection.hpp"

namespace dogear {
namespace {

class AnimationCheck {
public:
    explicit AnimationCheck(Inspection& inspection) : in_(inspection), content_(inspection.content) {
        std::vector<Flow::Assignment> worked_out;
        for (const Flow::Assignment& change : in_.flow.assignments(Key::picture)) {
            if (change.target.expr->op == Expr::Op::property && change.value.is_text()) {
                costumes_[change.target.expr->object].insert(change.value.expr->value.text());
            } else {
                worked_out.push_back(change);
            }
        }
        any_costume_ = in_.flow.changed_by(worked_out);
    }

    void run() {
        for (std::size_t index = 0; index < content_.objects.size(); ++index) {
            const auto id = static_cast<ObjectId>(index);
            const Value* name = find_setting(content_[id].defaults, Key::animation);
            if (name != nullptr) require({id}, name->text(), [&] { return in_.where(id, {"animation"}); });
        }
        for (const Site& call : in_.flow.calls("animate")) check(named_by(call.operand(0)), call.operand(1));
        for (const Flow::Assignment& change : in_.flow.assignments(Key::animation)) {
            const Expr& target = *change.target.expr;
            if (target.custom != Key::none) continue;
            check(target.op == Expr::Op::property ? std::set{target.object} : named_by(change.target.operand(0)),
                  change.value);
        }
    }

private:
    // Nothing where only running the script would tell.
    std::set<ObjectId> named_by(Site site) const {
        const Expr& expr = *site.expr;
        if (expr.op == Expr::Op::property && expr.key == Key::player) return heroes_;
        return site.object() == ObjectId::none ? std::set<ObjectId>() : std::set{site.object()};
    }

    void check(const std::set<ObjectId>& things, Site name) {
        if (name.is_text()) require(things, name.expr->value.text(), [&] { return name.where(); });
    }

    static bool has(const Sheet& sheet, const std::string& name) {
        const auto variant = sheet.animations.lower_bound(name + "_");
        return sheet.animations.contains(name) ||
               (variant != sheet.animations.end() && variant->first.starts_with(name + "_"));
    }

    // Reports an animation that none of the things can have. Finding its place may mean reading a data file again.
    void require(const std::set<ObjectId>& things, const std::string& name, const std::function<Where()>& place) {
        if (name.empty()) return;
        std::vector<std::string> looked_in;
        std::vector<std::string_view> known;
        for (const ObjectId id : things) {
            std::set<std::string>& pictures = costumes_[id];
            pictures.insert(content_.standard(id, Key::picture).text());
            pictures.erase("");
            if (pictures.empty() || any_costume_.contains(id)) return;
            for (const std::string& picture : pictures) {
                const Sheet* sheet = content_.sheet(picture);
                const bool reported_already = picture.ends_with(".json") || !content_.files->has_asset(picture);
                if (sheet != nullptr ? has(*sheet, name) : reported_already) return;
                looked_in.push_back(picture);
                if (sheet == nullptr || !in_.still_guessing()) continue;
                for (const auto& entry : sheet->animations) {
                    const std::string_view whole = entry.first;
                    known.insert(known.end(), {whole, whole.substr(0, whole.find('_'))});
                }
            }
        }
        if (looked_in.empty()) return;
        const Where where = place();
        in_.flaw(where, fmt::format("no animation named '{}' in {}", name, join(looked_in, " or ")))
            .suggest(in_.guess(name, known), range_of_name(where, name));
    }

    Inspection& in_;
    const Content& content_;
    const std::set<ObjectId> heroes_ = in_.heroes();
    std::map<ObjectId, std::set<std::string>> costumes_;
    std::set<ObjectId> any_costume_;
};

}  // namespace

void check_animations(Inspection& inspection) { AnimationCheck(inspection).run(); }

}  // namespace dogear

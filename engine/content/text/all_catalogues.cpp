#include "content/text/all_catalogues.hpp"

namespace dogear {

const std::vector<Catalogue>& AllCatalogues::get() const {
    const std::lock_guard hold(lock_);
    if (!catalogues_) {
        Diagnostics reported_by_check;
        std::vector<Catalogue> read;
        for (const Language& language : languages_in(*files_))
            read.emplace_back(*files_, language.code, reported_by_check);
        catalogues_ = std::move(read);
    }
    return *catalogues_;
}

std::vector<std::string> AllCatalogues::translations_of(std::string_view text) const {
    const std::string wording = plain_wording(text);
    std::vector<std::string> found;
    for (const Catalogue& catalogue : get()) {
        const std::string_view translated = catalogue.translate(wording);
        if (translated != wording) found.push_back(fill_plain(translated, {}));
    }
    return found;
}

void attach_catalogues(Content& content) {
    content.catalogues = std::make_shared<AllCatalogues>(content.files);
    if (content.files->list("game/languages/").empty()) return;
    bool needed = false;
    const auto visit = [&](const Expr& expr) {
        needed = needed || (expr.op == Expr::Op::command && content.commands[expr.index].uses.translations);
    };
    for (const Routine& routine : content.routines) {
        if (routine.condition) for_each_expr(*routine.condition, visit);
        for (const Instruction& instruction : routine.code) for_each_expr(instruction, visit);
    }
    if (needed) content.catalogues->get();
}

}  // namespace dogear

#include "solve/questions.hpp"

namespace dogear::solver {

Questions::Questions(Order order) : order_(std::move(order)) {
    for (std::uint32_t place = 0; place < order_.size(); ++place) {
        const Question& question = order_[place];
        if (question.cell >= places_.size()) places_.resize(question.cell + 1);
        Places& places = places_[question.cell];
        (question.only ? places.by_mark[*question.only] : places.main) = place;
    }
}

std::uint32_t Questions::edge_for(std::uint32_t place, std::uint32_t mark) const {
    const Question& question = order_[place];
    if (question.only) return mark == *question.only ? 1 : 0;
    const auto& by_mark = places_[question.cell].by_mark;
    return by_mark.empty() ? mark : by_mark.contains(mark) ? 0 : mark + 1;
}

void Questions::learn(Answer answer, Marks& marks) const {
    const Question& question = order_[answer.place];
    if (places_[question.cell].by_mark.empty()) {
        marks[question.cell] = answer.edge;
    } else if (answer.edge > 0) {
        marks[question.cell] = question.only.value_or(answer.edge - 1);
    }
}

Answer Questions::telling(Pin pin) const {
    const Places& places = places_[pin.cell];
    const auto own = places.by_mark.find(pin.mark);
    const std::uint32_t place = own != places.by_mark.end() ? own->second : places.main;
    return {place, edge_for(place, pin.mark)};
}

void Questions::add_changes(Pin write, std::optional<std::uint32_t> from, Answers& answers) const {
    const Answer told = answers.emplace_back(telling(write));
    const auto clear = [&](std::uint32_t place) {
        if (place != told.place) answers.push_back({place, 0});
    };
    if (from) return clear(telling({write.cell, *from}).place);
    clear(places_[write.cell].main);
    for (const auto& own : places_[write.cell].by_mark) clear(own.second);
}

}  // namespace dogear::solver

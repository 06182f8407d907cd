// Puts advice into words, in the player's language: where to go, what to look at, and exactly what to do.
#pragma once

#include "content/text/catalogue.hpp"
#include "hints/adviser.hpp"

namespace dogear::shell {

struct HintText {
    std::vector<TextRun> runs;
    ObjectId speaker = ObjectId::none;  // if the author has given it to a character

    std::string plain_text() const;
};

// From vague to exact. For a lost game they say so, and name the way back. There are none if there is no hint.
std::vector<HintText> hint_texts(const Content& content, const hints::Advice& advice, const Catalogue& language);

// One step as a sentence, such as "Use key on door."
std::vector<TextRun> sentence_for(const Content& content, const hints::Step& step, const Catalogue& language);

}  // namespace dogear::shell

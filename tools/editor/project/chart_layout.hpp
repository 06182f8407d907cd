// Places the puzzle chart's boxes on a grid, so that the editor can draw it with no Graphviz.
#pragma once

#include "puzzles/chart.hpp"

namespace dogear::editor {

struct ChartBox {
    hints::Puzzle puzzle;  // its stage is its row
    hints::PuzzleCaption caption;
    double column = 0;  // from 0; two boxes of one row are at least 1 apart
};

// Gives a box for each puzzle, in the same order. Each lies as nearly below those that it needs as there is room for.
std::vector<ChartBox> lay_out_chart(const Content& content, const hints::Chart& chart);

}  // namespace dogear::editor

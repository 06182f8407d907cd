#include "editor/project/chart_layout.hpp"

namespace dogear::editor {
namespace {

double mean_column_of_needs(const std::vector<ChartBox>& boxes, const hints::Puzzle& puzzle) {
    double sum = 0;
    for (const std::size_t need : puzzle.needs) sum += boxes[need].column;
    for (const std::size_t need : puzzle.needs_some) sum += boxes[need].column;
    return sum / static_cast<double>(std::max<std::size_t>(1, puzzle.needs.size() + puzzle.needs_some.size()));
}

}  // namespace

std::vector<ChartBox> lay_out_chart(const Content& content, const hints::Chart& chart) {
    std::vector<ChartBox> boxes;
    std::map<std::size_t, std::vector<std::size_t>> rows;
    for (const hints::Puzzle& puzzle : chart.puzzles) {
        rows[puzzle.stage].push_back(boxes.size());
        boxes.push_back({puzzle, hints::caption_of(content, chart.table, puzzle)});
    }
    std::size_t widest = 0;
    for (const auto& row : rows) widest = std::max(widest, row.second.size());
    for (auto& entry : rows) {
        std::vector<std::size_t>& row = entry.second;
        for (const std::size_t box : row) boxes[box].column = mean_column_of_needs(boxes, boxes[box].puzzle);
        std::ranges::stable_sort(row, {}, [&](std::size_t box) { return boxes[box].column; });
        double least = 0;
        auto most = static_cast<double>(widest - row.size());  // leaves a column for each box that follows
        for (const std::size_t box : row) {
            boxes[box].column = std::max(least, std::min(boxes[box].column, most));
            least = boxes[box].column + 1;
            most += 1;
        }
    }
    return boxes;
}

}  // namespace dogear::editor

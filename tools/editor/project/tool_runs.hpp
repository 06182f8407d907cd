// The Tools tab's tools. Each calls the library behind the subcommand of the same name, and gives a report in place of
// printing one. They throw a LocatedError if the game does not load.
#pragma once

#include "editor/project/tool_job.hpp"
#include "export/export.hpp"
#include "refactor/file_change.hpp"

namespace dogear::editor {

ToolReport run_check_tool(const LoadResult& game, ToolProgress& progress);
// Runs every play under the plays/ folder of the game and of each mod.
ToolReport run_plays_tool(const LoadResult& game, ToolProgress& progress);
ToolReport run_solve_tool(const LoadResult& game, ToolProgress& progress);
ToolReport run_chart_tool(const LoadResult& game, ToolProgress& progress);
// Writes a zip or a folder in exports/, which is in the game's folder, or beside a zipped game.
Tool export_tool(Platform platform, bool as_zip);

// Keeps a play in plays/, under the first name such as "dead_end.play" or "dead_end_2.play" that is free.
FileChange new_play_file(const Content& content, std::size_t layer, const ReportedPlay& play);

}  // namespace dogear::editor

// What the web page does for the engine. bridge.js passes these calls on to the scripts in engine/player/web/.
#pragma once

#include <cstddef>

extern "C" {

// The saves folder, which the page holds in memory and keeps in the browser's storage.
// The names, each followed by a line feed. The caller frees the result.
char* page_list_files();
// These give -1 if there is no such file. A file's version changes whenever it does.
double page_file_size(const char* name);
double page_file_version(const char* name);
void page_read_file(const char* name, std::size_t from, char* bytes, std::size_t count);
void page_write_file(const char* name, const char* bytes, std::size_t count);
void page_copy_file(const char* name, const char* new_name);
void page_remove_file(const char* name);

// The game's bundles of files, by number.
// Whether it is here. If it is not, it is downloaded before all others.
bool page_request_bundle(std::size_t bundle);
// Replaces the list of bundles to download when there is nothing more urgent.
void page_prefetch_bundles(const unsigned* bundles, std::size_t count);
// False if the bundle is not here.
bool page_read_bundle(std::size_t bundle, std::size_t from, char* bytes, std::size_t count);

void page_give_file(const char* name, const char* bytes, std::size_t count);
void page_ask_for_file();
// Stops the game, and shows why.
void page_show_failure(const char* message);
}

namespace dogear {

// Runs jobs from the WorkQueues until this much time has passed, but at least one.
void run_background_work(double seconds);

}  // namespace dogear

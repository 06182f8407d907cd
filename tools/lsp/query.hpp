// One request about a place in a document, and the functions that answer each kind of request.
#pragma once

#include "lsp/workspace.hpp"

namespace dogear::lsp {

enum class FileType : std::uint8_t { script, play, data, other };
FileType file_type(std::string_view path);

struct Query {
    const Content& content() const { return index.content(); }
    FileType type() const { return file_type(file.file); }
    std::string uri_of(const Source& other) const {
        return game.uri_of(game.path_of(index.file_of(other.path()).value()));
    }
    Message location(SourceRange range) const {
        return {{"uri", uri_of(*range.source)}, {"range", positions.range(range)}};
    }
    std::string_view text_before() const { return std::string_view(source.text()).substr(0, offset); }
    // The letters on both sides of the cursor.
    SourceRange word() const;

    const Message& params;
    const Positions& positions;
    const GameSnapshot& game;
    const GameIndex& index;
    LayerFile file;
    const Source& source;  // as it is in the text editor
    ObjectId owner;        // of the file
    std::uint32_t offset;
};

// Each gives the result of the request that it is named after, or throws an Error for the author to read.
Message completion(const Query& query);
Message hover(const Query& query);
Message signature_help(const Query& query);
Message document_symbols(const Query& query);
Message workspace_symbols(const GameSnapshot& game, const GameIndex& index, const Positions& positions,
                          std::string_view sought);
Message quick_fixes(const Query& query, const Diagnostics& diagnostics);
// These five are in navigation.cpp.
Message definition(const Query& query);
Message references(const Query& query);
Message document_highlights(const Query& query);
Message prepare_rename(const Query& query);
Message rename(const Query& query, bool can_move_files, std::vector<std::string>& notes);

// The protocol's TextEdits that turn one text into the other, line by line.
Message text_edits(const Source& before, std::string_view after, const Positions& positions);

}  // namespace dogear::lsp

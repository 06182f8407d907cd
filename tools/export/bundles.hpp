// Decides which files of a web export are downloaded together, and when.
//
// Hosts limit the number of files, and not every server can send part of one, so pictures and sounds are gathered into
// bundles. Those that one room, character, item, dialog or screen names lie together, in the order in which it names
// them. A language's own pictures and voices come after all those, so that its players alone download them.
#pragma once

#include "export/shipment.hpp"

namespace dogear {

struct BundlePlan {
    // Indices into the list of files. The first bundle has all that the title screen needs.
    std::vector<std::vector<std::size_t>> bundles;
    std::vector<PackIndex::Prefetch> prefetch;
};

BundlePlan plan_bundles(const Content& content, const std::vector<ShippedFile>& files, std::size_t most_bundles);

}  // namespace dogear

// Shares the length of a row or column among its widgets.
#include <numeric>

#include "shell/widgets/layout.hpp"

namespace dogear::shell {

std::vector<double> share_out(std::span<const Claim> claims, double length) {
    std::vector<double> shares;
    std::vector<double> fillers;
    double slack = 0;
    for (const Claim& claim : claims) {
        shares.push_back(claim.fills ? claim.least : claim.wanted);
        if (claim.fills) fillers.push_back(claim.least);
        slack += shares.back() - claim.least;
    }
    double spare = length - std::accumulate(shares.begin(), shares.end(), 0.0);
    if (spare < 0) {
        // Each gives up the same part of what it can. If that is not enough, all are squeezed alike.
        const double part = slack > -spare ? -spare / slack : 1;
        const double squeeze = slack > -spare ? 1 : std::max(0.0, length) / std::max(length - spare - slack, 1e-9);
        for (std::size_t i = 0; i < claims.size(); ++i)
            shares[i] = (shares[i] - (shares[i] - claims[i].least) * part) * squeeze;
        return shares;
    }
    // The fillers all reach one level, like water, but for any that needs more than that.
    std::ranges::sort(fillers);
    double level = 0;
    for (std::size_t i = 0; i < fillers.size() && (i == 0 || fillers[i] < level); ++i) {
        spare += fillers[i];
        level = spare / static_cast<double>(i + 1);
    }
    for (std::size_t i = 0; i < claims.size(); ++i)
        shares[i] = claims[i].fills ? std::max(shares[i], level) : shares[i];
    return shares;
}

}  // namespace dogear::shell

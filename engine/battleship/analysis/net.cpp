#include "engine/battleship/analysis/net.h"

// Finding a smallest net is hard, and one net would hide that others are nearly as small. So cells and places
// pass messages instead (belief propagation): each place tells its cells how well it can spare them.

namespace chalkgrid::battleship {
namespace {

/// Each further cell makes a net so much less likely.
constexpr double knotOdds = 0.08;
constexpr int netRounds = 10;
/// Without some of the old message, neighbours would swap roles in every round.
constexpr double netInertia = 0.35;
/// Keeps every message above 0, since it is divided by.
constexpr double mostNeed = 0.9999;

struct Message {
    Cell cell;
    double spare; ///< The chance that another cell of the place is in the net.
};

/// One for each cell of each place on cells not yet shot, place by place.
std::vector<Message> firstMessages(const Grid<Sighting>& sightings, int length) {
    std::vector<Message> messages;
    for (const Orientation orientation : orientationsOf(length)) {
        for (const Cell start : sightings.cells()) {
            const Cell step = Boat{.orientation = orientation}.step();
            bool open = sightings.contains(start + step * (length - 1));
            for (int part = 0; open && part < length; ++part) {
                open = sightings[start + step * part] == Sighting::Unknown;
            }
            for (int part = 0; open && part < length; ++part) {
                messages.push_back({start + step * part, length == 2 ? 0.55 : 0.7});
            }
        }
    }
    return messages;
}

/// The chance that all the places through a cell can spare it.
Grid<double> sparedByAll(Size size, const std::vector<Message>& messages) {
    Grid<double> spared(size, 1);
    for (const Message& message : messages) {
        spared[message.cell] *= message.spare;
    }
    return spared;
}

void renewMessages(std::span<Message> place, const Grid<double>& spared) {
    std::array<double, maxBoatLength> leftOut{}; // Each cell's chance of that, but for this place.
    for (std::size_t part = 0; part < place.size(); ++part) {
        const auto& [cell, spare] = place[part];
        leftOut[part] = spared[cell] / (spared[cell] + knotOdds * spare);
    }
    for (std::size_t part = 0; part < place.size(); ++part) {
        double need = mostNeed;
        for (std::size_t other = 0; other < place.size(); ++other) {
            need *= other == part ? 1 : leftOut[other];
        }
        place[part].spare = netInertia * place[part].spare + (1 - netInertia) * (1 - need);
    }
}

} // namespace

Net netFor(const Grid<Sighting>& sightings, int length) {
    const Size size = sightings.size();
    std::vector<Message> messages = firstMessages(sightings, length);
    Grid<double> spared = sparedByAll(size, messages);
    for (int round = 0; round < netRounds; ++round) {
        for (std::size_t first = 0; first < messages.size(); first += length) {
            renewMessages(std::span(messages).subspan(first, length), spared);
        }
        spared = sparedByAll(size, messages);
    }
    Net net{Grid<double>(size), Grid<double>(size)};
    for (const Message& message : messages) {
        net.crossings[message.cell] += 0.5 / length;
    }
    for (const Cell cell : sightings.cells()) {
        net.knots[cell] = knotOdds / (knotOdds + spared[cell]);
    }
    return net;
}

} // namespace chalkgrid::battleship

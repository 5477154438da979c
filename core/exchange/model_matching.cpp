#include "core/exchange/model_matching.h"

#include "core/model/fingerprint.h"
#include "core/model/surface.h"

#include <set>

namespace vx {
namespace {

/// The smallest hashes of a set. Two such samples tell how far their sets overlap, whatever their size.
class HashSample {
public:
    void add(std::uint64_t hash) {
        constexpr std::size_t size = 256;
        if ((smallest_.size() < size || hash < *smallest_.rbegin()) && smallest_.insert(hash).second &&
            smallest_.size() > size) {
            smallest_.erase(std::prev(smallest_.end()));
            cut_ = true;
        }
    }

    /// What the two share, as a part of what they have together.
    double overlap(const HashSample& other) const {
        const std::uint64_t last = std::min(reach(), other.reach());
        const auto own = std::ranges::subrange(smallest_.begin(), smallest_.upper_bound(last));
        const auto theirs = std::ranges::subrange(other.smallest_.begin(), other.smallest_.upper_bound(last));
        std::vector<std::uint64_t> shared;
        std::ranges::set_intersection(own, theirs, std::back_inserter(shared));
        const auto all = std::ranges::distance(own) + std::ranges::distance(theirs) - std::ssize(shared);
        return all == 0 ? 0 : static_cast<double>(shared.size()) / static_cast<double>(all);
    }

private:
    /// The sample has every hash up to this.
    std::uint64_t reach() const { return cut_ ? *smallest_.rbegin() : std::numeric_limits<std::uint64_t>::max(); }

    std::set<std::uint64_t> smallest_;
    bool cut_ = false;
};

/// What a model looks like, in the file's axes.
struct Likeness {
    /// Its cells as they lie, and counted from either corner, since growing on one side may move them all.
    std::array<HashSample, 3> places;
    HashSample colors;
    std::int64_t cells = 0;

    double shapeOverlap(const Likeness& other) const {
        return std::max({places[0].overlap(other.places[0]), places[1].overlap(other.places[1]),
                         places[2].overlap(other.places[2])});
    }
};

Likeness likenessOf(const Project& project, const Grid& grid, const glm::dmat3& toFile) {
    const BlockResolver resolver(project);
    const auto forEachCell = [&](const auto& visit) {
        grid.forEachBlock([&](glm::ivec3 at, const Block& block) {
            const ResolvedBlock resolved = resolver.resolve(block);
            const Shape& shape = *resolved.shape;
            shape.bounds().forEach([&](glm::ivec3 cell) {
                if (shape.filled(cell)) {
                    visit(glm::ivec3(glm::floor(toFile * (glm::dvec3(at * shape.resolution() + cell) + 0.5))),
                          resolved.paintOf(shape.value(cell)));
                }
            });
        });
    };
    Box bounds;
    forEachCell([&](glm::ivec3 cell, const PaletteColor*) { bounds = bounds.united(Box::around(cell)); });
    Likeness likeness;
    forEachCell([&](glm::ivec3 cell, const PaletteColor* paint) {
        likeness.places[0].add(PositionHash{}(cell));
        likeness.places[1].add(PositionHash{}(cell - bounds.low));
        likeness.places[2].add(PositionHash{}(cell - bounds.high));
        likeness.colors.add(mixHash(1, paint != nullptr ? paint->color.packed() : 0));
        ++likeness.cells;
    });
    return likeness;
}

/// A model, as it was or as it is.
struct Candidate {
    std::string name;
    std::string fingerprint;
    /// Holds its cells: the project's object, or the file's.
    const Object* object = nullptr;
    /// Neither the file's own name, nor one of several that differ in a number alone.
    bool namedByArtist = false;
    const Candidate* partner = nullptr;
};

void findArtistsNames(std::vector<Candidate>& models, const std::string& fileName) {
    std::map<std::string, int> uses;
    for (const Candidate& model : models) {
        ++uses[model.name];
    }
    std::set<std::string> numbered{fileName};
    for (const Candidate& model : models) {
        if (const std::string base = withoutCopyNumber(model.name); base != model.name && uses.contains(base)) {
            numbered.insert(base);
        }
    }
    for (Candidate& model : models) {
        model.namedByArtist = uses[model.name] == 1 && !numbered.contains(model.name) &&
                              !numbered.contains(withoutCopyNumber(model.name));
    }
}

/// Pairs the models of one earlier version of a file with those that it has now.
class Matcher {
public:
    Matcher(std::vector<Candidate>& before, std::vector<Candidate>& now) : before_(before), now_(now) {}

    /// Of those that are left. An empty key pairs with nothing.
    void pairBy(std::string (*keyOf)(const Candidate&)) {
        std::multimap<std::string, Candidate*> waiting;
        for (Candidate& model : now_) {
            if (std::string key = keyOf(model); model.partner == nullptr && !key.empty()) {
                waiting.emplace(std::move(key), &model);
            }
        }
        for (Candidate& model : before_) {
            const std::string key = keyOf(model);
            if (const auto found = waiting.lower_bound(key);
                model.partner == nullptr && found != waiting.end() && found->first == key) {
                pair(model, *found->second);
                waiting.erase(found);
            }
        }
    }

    void pairSimilar(const Project& project, const Project& content) {
        if (std::ranges::all_of(before_, &Candidate::partner)) {
            return;
        }
        std::vector<std::pair<Candidate*, Likeness>> offered;
        for (Candidate& model : now_) {
            if (model.partner == nullptr) {
                offered.emplace_back(&model, likenessOf(content, model.object->grid, glm::dmat3(1)));
            }
        }
        const auto size = [](const auto& entry) { return entry.second.cells; };
        std::ranges::stable_sort(offered, {}, size);
        std::multimap<double, std::pair<Candidate*, Candidate*>, std::greater<>> ranked;
        for (Candidate& model : before_) {
            if (model.partner != nullptr || offered.empty()) {
                continue;
            }
            const Likeness own =
                likenessOf(project, model.object->grid, glm::transpose(importTurn(model.object->source->choices)));
            // Only those nearest in size are compared, or a file of thousands would take the square of that.
            constexpr std::ptrdiff_t reach = 32;
            const std::ptrdiff_t middle = std::ranges::lower_bound(offered, own.cells, {}, size) - offered.begin();
            for (std::ptrdiff_t index = std::max<std::ptrdiff_t>(0, middle - reach);
                 index < std::min(std::ssize(offered), middle + reach); ++index) {
                const auto& [other, theirs] = offered[index];
                if (const double shape = own.shapeOverlap(theirs); shape >= 0.5) {
                    const double bonus = own.colors.overlap(theirs.colors) / 4 + (model.name == other->name ? 0.01 : 0);
                    ranked.emplace(shape + bonus, std::pair(&model, other));
                }
            }
        }
        for (const auto& [score, models] : ranked) {
            if (models.first->partner == nullptr && models.second->partner == nullptr) {
                pair(*models.first, *models.second);
            }
        }
    }

    static void pair(Candidate& before, Candidate& now) {
        before.partner = &now;
        now.partner = &before;
    }

private:
    std::vector<Candidate>& before_;
    std::vector<Candidate>& now_;
};

void pairModels(const Project& project, std::vector<Candidate>& before, const ModelFile& file,
                std::vector<Candidate>& now) {
    findArtistsNames(before, file.name);
    Matcher matcher(before, now);
    matcher.pairBy([](const Candidate& model) { return model.namedByArtist ? model.name : ""; });
    matcher.pairBy([](const Candidate& model) { return model.fingerprint + ' ' + model.name; });
    matcher.pairBy([](const Candidate& model) { return model.fingerprint; });
    matcher.pairSimilar(project, file.content);
    matcher.pairBy([](const Candidate& model) { return model.name; });
    if (before.size() == 1 && now.size() == 1 && !now[0].namedByArtist) { // The file is the model.
        Matcher::pair(before[0], now[0]);
    }
}

} // namespace

std::vector<const Object*> matchModels(const Project& project, std::span<const Object* const> objects,
                                       const ModelFile& file) {
    std::vector<Candidate> models;
    for (const Object& model : file.content.objects.all()) {
        models.push_back({model.name, fingerprintOf(file.content, model.grid), &model});
    }
    findArtistsNames(models, file.name);
    // A file may have been imported several times, and may have changed in between.
    std::map<std::string, std::vector<std::size_t>> byVersion;
    for (std::size_t index = 0; index < objects.size(); ++index) {
        byVersion[objects[index]->source->digest].push_back(index);
    }
    std::vector<const Object*> matches(objects.size());
    for (const auto& [digest, members] : byVersion) {
        std::vector<Candidate> before;
        std::map<std::pair<std::string, std::string>, std::size_t> places;
        const auto keyOf = [&](std::size_t member) {
            return std::pair(objects[member]->source->part, objects[member]->source->modelFingerprint);
        };
        for (const std::size_t member : members) {
            if (places.try_emplace(keyOf(member), before.size()).second) {
                before.push_back({keyOf(member).first, keyOf(member).second, objects[member]});
            }
        }
        std::vector<Candidate> now = models;
        pairModels(project, before, file, now);
        for (const std::size_t member : members) {
            const Candidate* partner = before[places[keyOf(member)]].partner;
            matches[member] = partner != nullptr ? partner->object : nullptr;
        }
    }
    return matches;
}

} // namespace vx

#include "exporters/voxels/vox_scene_writer.h"

#include "core/base/path_text.h"
#include "core/base/text.h"
#include "core/exchange/vox_scene_terms.h"
#include "core/model/instance_tree.h"
#include "core/placement/instances.h"
#include "exporters/voxels/vox_bytes.h"

#include <glm/gtc/matrix_transform.hpp>

namespace vx {
namespace {

constexpr int voxModelSide = 256;

/// The one that the options name, or else the first.
const Animation* writtenAnimation(const ExportJob& job, const GridAsset& asset) {
    const Animation* named = asset.findAnimation(job.options.animation);
    return named != nullptr || asset.animations->empty() ? named : &asset.animations->front();
}

void setAttribute(VoxPairs& pairs, const std::string& key, const std::string& value) {
    const auto found = std::ranges::find(pairs, key, &VoxPairs::value_type::first);
    (found != pairs.end() ? *found : pairs.emplace_back(key, value)).second = value;
}

/// The transform is in cells.
VoxPairs framePairs(const glm::dmat4& transform) {
    const glm::dmat3 toZUp = glm::transpose(voxToYUp);
    const glm::dvec3 at = glm::round(toZUp * glm::dvec3(transform[3])) + 0.0;
    VoxPairs pairs{{"_t", numberText(at.x) + ' ' + numberText(at.y) + ' ' + numberText(at.z)}};
    const glm::dmat3 turn = toZUp * glm::dmat3(transform) * voxToYUp;
    int code = 0;
    for (int row = 0; row < 3; ++row) {
        const int column = std::abs(turn[0][row]) > 0.5 ? 0 : (std::abs(turn[1][row]) > 0.5 ? 1 : 2);
        code |= (row < 2 ? column << 2 * row : 0) | (turn[column][row] < 0 ? 16 << row : 0);
    }
    if (code != 4) {
        pairs.emplace_back("_r", std::to_string(code));
    }
    return pairs;
}

std::string frameNumberOf(double time) {
    return std::to_string(std::llround(time / frameSeconds));
}

class VoxSceneWriter {
public:
    VoxSceneWriter(const ExportJob& job, const ColoredCells& cells, const VoxPalette& palette)
        : job_(job), cells_(cells), palette_(palette), side_(cells.resolution) {}

    std::string write(glm::dvec3 move) {
        const GridAsset* asset = job_.project.findGridAsset(job_.asset);
        const Object* object = job_.project.objects.find(job_.asset);
        const glm::dmat4 toFile = glm::translate(
            glm::dmat4(1), move - (object != nullptr ? glm::floor(object->pivot * side_) : glm::dvec3(0)));
        addLayers(asset);
        forEachTrack([&](const Track& track) {
            std::ranges::transform(track.keys, std::inserter(frameObjects_, frameObjects_.end()), &Keyframe::object);
        });
        for (const auto& [id, model] : cells_.modelOf) {
            addModels(id, model);
        }
        Node root{.frames = {{}}, .layer = -1};
        for (const Tile& tile : tiles_[AssetId::None]) {
            root.children.push_back(shapeNode(tile, toFile, job_.project.findAsset(job_.asset)->name));
        }
        if (asset != nullptr) {
            addChildren(root, *asset, InstanceTree(asset), -1, toFile, glm::dmat4(1));
        }
        append(root);
        for (const auto& [index, attributes] : layers_) {
            appendChunk(bytes_, "LAYR", index, attributes, -1);
        }
        for (const std::string& loss : losses_) {
            job_.warnings.push_back(say("a .vox file cannot hold %1", loss));
        }
        return std::move(bytes_);
    }

private:
    /// A transform, with the shape or else the group below it.
    struct Node {
        VoxPairs attributes;
        std::vector<VoxPairs> frames;
        int layer = 0;
        VoxPairs innerAttributes;
        std::vector<std::pair<int, VoxPairs>> models;
        std::vector<Node> children;
    };
    struct Tile {
        int model = 0;
        /// The corner that it turns about, in its object's cells.
        glm::dvec3 centre{0};
    };

    template <class Visit>
    void forEachTrack(const Visit& visit) const {
        const auto visitAsset = [&](const GridAsset& asset) {
            if (const Animation* animation = writtenAnimation(job_, asset)) {
                std::ranges::for_each(animation->tracks, visit);
            }
        };
        std::ranges::for_each(job_.project.objects.all(), visitAsset);
        std::ranges::for_each(job_.project.levels.all(), visitAsset);
    }

    void addLayers(const GridAsset* asset) {
        const std::span<const NamedLayer> all =
            asset != nullptr ? std::span(asset->layers) : std::span<const NamedLayer>();
        // What is on no layer goes on layer 0, so only the file's own may have that number.
        int next = 1;
        for (const NamedLayer& layer : all) {
            next = std::max(next, std::min(layer.voxIndex, 1 << 30) + 1);
        }
        for (const NamedLayer& layer : all) {
            const int index = layer.voxIndex >= 0 && !layers_.contains(layer.voxIndex) ? layer.voxIndex : next++;
            VoxPairs& pairs = layers_[index] = *layer.vox;
            const std::string given = nameOfVoxLayer(layer.voxIndex, pairs);
            if (layer.name != given && withoutCopyNumber(layer.name) != given) {
                setAttribute(pairs, "_name", layer.name);
            }
            if (layer.hidden != (voxAttribute(pairs, "_hidden") == "1")) {
                setAttribute(pairs, "_hidden", layer.hidden ? "1" : "0");
            }
            layerIndices_[layer.name] = index;
        }
        looseLayer_ = voxAttribute(layers_.try_emplace(0).first->second, "_hidden") == "1" ? -1 : 0;
    }

    /// The model's own box if it came from a .vox, grown about its pivot where that matters and fits.
    Box boxFor(const Object& object, const Box& filled) const {
        const Box box = filled.united({{}, object.voxSize});
        const glm::ivec3 pivot = glm::floor(object.pivot * side_);
        const auto fits = [](const Box& each) {
            return glm::all(glm::lessThanEqual(each.size(), glm::ivec3(voxModelSide)));
        };
        if (box.empty()) {
            return {pivot - 1, pivot + 1};
        }
        if (box.low + voxPivotOf(box.size()) != pivot &&
            (frameObjects_.contains(object.id) || extensionOf(job_.source) == "vox")) {
            const glm::ivec3 half = glm::max(glm::abs(box.low - pivot), glm::abs(box.high - pivot));
            if (const Box centred{pivot - half, pivot + half}; fits(centred)) {
                return centred;
            }
        }
        return fits(box) || filled.empty() ? box : filled;
    }

    void addModels(AssetId id, int model) {
        std::vector<CellTile> tiles = cells_.tilesOf(model);
        const Object* object = job_.project.objects.find(id);
        if (object != nullptr && tiles.empty() && object->instances->empty()) {
            tiles.emplace_back();
        }
        for (const CellTile& tile : tiles) {
            const Box box = object != nullptr && tiles.size() == 1 ? boxFor(*object, tile.box) : tile.box;
            const glm::ivec3 size = box.size();
            std::string voxels;
            voxels.reserve(4 * tile.cells.size());
            for (const auto& [within, color] : tile.cells) {
                const glm::ivec3 at = glm::ivec3(within) + tile.box.low - box.low;
                appendBytes(voxels, glm::vec<4, std::uint8_t>(at.x, size.z - 1 - at.z, at.y, palette_.indices[color]));
            }
            appendChunk(bytes_, "SIZE", size.x, size.z, size.y);
            appendChunk(bytes_, "XYZI", tile.cells.size(), voxels);
            tiles_[id].push_back({modelCount_++, box.low + voxPivotOf(size)});
            if (object != nullptr && extensionOf(job_.source) == "vox" &&
                tiles_[id].back().centre != object->pivot * side_) {
                losses_.insert(say("a pivot that is not on a cell's corner, or lies far from its cells"));
            }
        }
    }

    Node shapeNode(const Tile& tile, const glm::dmat4& fromCells, const std::string& name) const {
        return {.attributes = name.empty() ? VoxPairs() : VoxPairs{{"_name", name}},
                .frames = {framePairs(glm::translate(fromCells, tile.centre))},
                .layer = looseLayer_,
                .models = {{tile.model, {}}}};
    }

    glm::dmat4 inCells(const Instance& instance) const {
        return Pose{instance.position * side_, instance.rotation, instance.scale}.matrix();
    }
    static bool isWhole(const glm::dmat4& transform) { return asCellTransform(transform, 1).has_value(); }

    /// `localOf` gives the transform that the file needs for a pose.
    void addMotion(Node& node, const Animation& animation, const Instance& instance,
                   const std::function<glm::dmat4(const Instance&)>& localOf) {
        std::set<double> times;
        std::vector<const Track*> tracks;
        for (const Channel channel : {Channel::Position, Channel::Rotation, Channel::Scale}) {
            if (const Track* track = animation.find(instance.key, channel)) {
                std::ranges::transform(tracks.emplace_back(track)->keys, std::inserter(times, times.end()),
                                       &Keyframe::time);
                const auto differs = [&](const Keyframe& key) {
                    return key.easing != (channel == Channel::Position ? Easing::Linear : Easing::Step);
                };
                if (std::any_of(track->keys.begin(), track->keys.end() - 1, differs)) {
                    losses_.insert(say("keys that turn smoothly, or that move in any way but evenly"));
                }
            }
        }
        std::vector<VoxPairs> frames;
        for (const double time : times) {
            Instance moved = instance;
            std::ranges::for_each(tracks, [&](const Track* track) { moved.set(track->channel, track->at(time)); });
            if (!isWhole(localOf(moved))) {
                losses_.insert(say("keys that are off the cell grid, so those parts stand still"));
                return;
            }
            frames.emplace_back(framePairs(localOf(moved))).emplace_back("_f", checkedFrame(time));
        }
        node.frames = frames.empty() ? node.frames : frames;
    }

    std::string checkedFrame(double time) {
        if (tidyTime(std::round(time / frameSeconds) * frameSeconds) != tidyTime(time)) {
            losses_.insert(say("keys between its frames, of which it has ten a second"));
        }
        return frameNumberOf(time);
    }

    void addFrames(Node& node, const Track& track, glm::dvec3 offset) {
        std::vector<std::pair<int, VoxPairs>> models;
        for (const Keyframe& key : track.keys) {
            const Object* object = job_.project.objects.find(key.object);
            const std::vector<Tile>& tiles = tiles_[key.object];
            if (object == nullptr || node.models.empty() || tiles.size() != 1 || !object->instances->empty() ||
                tiles[0].centre - object->pivot * side_ != offset) {
                losses_.insert(say("frames that have parts, are too large, or differ in their pivots"));
                return;
            }
            models.emplace_back(tiles[0].model, VoxPairs{{"_f", checkedFrame(key.time)}});
        }
        node.models = std::move(models);
    }

    VoxPairs attributesOf(const Instance& instance, const Object* object, bool hidden, Node& node) const {
        VoxPairs pairs;
        const std::string& name =
            object != nullptr && object->name == object->voxName ? instance.name : displayName(job_.project, instance);
        if (!name.empty()) {
            pairs.emplace_back("_name", name);
        }
        if (hidden) {
            pairs.emplace_back("_hidden", "1");
        }
        for (const auto& [key, value] : *instance.vox) {
            key.starts_with(voxChildMark) ? node.innerAttributes.emplace_back(key.substr(voxChildMark.size()), value)
                                          : pairs.emplace_back(key, value);
        }
        return pairs;
    }

    /// `outer` leads from the coordinates of `parent` to the file's. `written` is what the file has for the node that
    /// they go under, which is a whole transform near to it.
    void addChildren(Node& into, const GridAsset& asset, const InstanceTree& tree, int parent, const glm::dmat4& outer,
                     const glm::dmat4& written) {
        const Animation* animation = writtenAnimation(job_, asset);
        if (asset.animations->size() > 1 && job_.options.animation.empty()) {
            losses_.insert(say("more than one animation"));
        }
        for (const int place : tree.childrenOf(parent)) {
            const Instance& instance = tree[place];
            const Object* object = job_.project.objects.find(instance.object);
            const glm::dmat4 frame = outer * inCells(instance);
            const glm::dmat4 fromCells =
                glm::translate(frame, object != nullptr ? -object->pivot * side_ : glm::dvec3(0));
            // The others that are seen have been baked into the asset's own grid.
            const std::span<const Tile> tiles =
                object != nullptr && isWhole(fromCells) ? std::span(tiles_[object->id]) : std::span<const Tile>();
            const bool isLeaf = tiles.size() == 1 && object->instances->empty() && !tree.hasChildren(place);
            const glm::dvec3 offset = isLeaf ? tiles[0].centre - object->pivot * side_ : glm::dvec3(0);
            glm::dmat4 own = glm::translate(frame, offset);
            own[3] = glm::round(own[3]);
            own = isWhole(own) ? own : written;

            Node node{.frames = {framePairs(glm::inverse(written) * own)}, .layer = looseLayer_};
            const NamedLayer* layer = asset.findLayer(instance.layer);
            node.attributes =
                attributesOf(instance, object,
                             instance.hidden || (layer != nullptr && layer->hidden && asset.id != job_.asset), node);
            node.layer = layer != nullptr && asset.id == job_.asset ? layerIndices_[layer->name] : looseLayer_;
            for (const Tile& tile : tiles) {
                isLeaf ? node.models.push_back({tile.model, {}})
                       : node.children.push_back(
                             shapeNode(tile, glm::inverse(own) * fromCells, displayName(job_.project, instance)));
            }
            if (object != nullptr && !object->instances->empty()) {
                addChildren(node, *object, InstanceTree(object), -1, fromCells, own);
            }
            addChildren(node, asset, tree, place, frame, own);
            if (animation != nullptr && !instance.key.empty()) {
                const glm::dmat4 rest = glm::inverse(frame) * own;
                addMotion(node, *animation, instance,
                          [&](const Instance& moved) { return glm::inverse(written) * outer * inCells(moved) * rest; });
                if (const Track* frames = animation->find(instance.key, Channel::Object)) {
                    addFrames(node, *frames, offset);
                }
            }
            if (object != nullptr && !isWhole(fromCells) && tree.isHidden(place)) {
                losses_.insert(say("hidden parts that are off the cell grid"));
            }
            if (!node.models.empty() || !node.children.empty()) {
                into.children.push_back(std::move(node));
            }
        }
    }

    static int countNodes(const Node& node) {
        int count = 2;
        for (const Node& child : node.children) {
            count += countNodes(child);
        }
        return count;
    }

    /// MagicaVoxel wants them in the order of their numbers.
    void append(const Node& node) {
        const int number = std::exchange(nodeCount_, nodeCount_ + 2);
        std::string list;
        std::ranges::for_each(node.frames, [&](const VoxPairs& frame) { appendVoxValue(list, frame); });
        appendChunk(bytes_, "nTRN", number, node.attributes, number + 1, -1, node.layer, node.frames.size(),
                    std::exchange(list, {}));
        for (const auto& [model, frame] : node.models) {
            appendVoxValue(list, model);
            appendVoxValue(list, frame);
        }
        for (int next = nodeCount_; const Node& child : node.children) {
            appendVoxValue(list, std::exchange(next, next + countNodes(child)));
        }
        appendChunk(bytes_, node.models.empty() ? "nGRP" : "nSHP", number + 1, node.innerAttributes,
                    node.models.size() + node.children.size(), list);
        for (const Node& child : node.children) {
            append(child);
        }
    }

    const ExportJob& job_;
    const ColoredCells& cells_;
    const VoxPalette& palette_;
    double side_;
    std::string bytes_;
    std::set<AssetId> frameObjects_;
    std::map<AssetId, std::vector<Tile>> tiles_;
    std::map<int, VoxPairs> layers_;
    std::map<std::string, int> layerIndices_;
    int looseLayer_ = 0;
    int modelCount_ = 0;
    int nodeCount_ = 0;
    std::set<std::string> losses_;
};

} // namespace

std::set<AssetId> objectsInVoxScene(const ExportJob& job) {
    std::set<AssetId> objects;
    std::set<AssetId> holders{job.asset};
    forEachPlaced(job.project, job.asset, [&](const PlacedNode& node) {
        if (node.object != nullptr) {
            holders.insert(node.object->id);
            objects.insert(asCellTransform(node.transform(), job.project.settings.resolution) ? node.object->id
                                                                                              : AssetId::None);
        }
    });
    for (const AssetId id : holders) {
        const GridAsset* holder = job.project.findGridAsset(id);
        const Animation* animation = holder != nullptr ? writtenAnimation(job, *holder) : nullptr;
        for (const Track& track : animation != nullptr ? std::span(animation->tracks) : std::span<const Track>()) {
            std::ranges::transform(track.keys, std::inserter(objects, objects.end()), &Keyframe::object);
        }
    }
    if (job.project.levels.size() == 1 && job.project.levels[0].id == job.asset) {
        for (const Object& object : job.project.objects.all()) {
            objects.insert(object.voxName.empty() || holders.contains(object.id) ? AssetId::None : object.id);
        }
    }
    objects.erase(AssetId::None);
    return objects;
}

std::string voxSceneChunks(const ExportJob& job, const ColoredCells& cells, const VoxPalette& palette,
                           glm::dvec3 move) {
    return VoxSceneWriter(job, cells, palette).write(move);
}

} // namespace vx

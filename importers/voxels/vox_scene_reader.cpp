#include "importers/voxels/vox_scene_reader.h"

#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/exchange/vox_scene_terms.h"
#include "importers/common/import_limits.h"

namespace vx {
namespace {

using VoxKind = VoxFile::Node::Kind;

class VoxModelNames {
public:
    explicit VoxModelNames(const VoxFile& file) : names(file.models.size()), file_(file) {
        if (!file.nodes.empty()) {
            countPaths(0, 0);
            walk(0, {}, 0);
        }
    }

    std::vector<Bytes> names;

private:
    /// Checks the graph without listing its paths, of which a few nodes can make billions.
    int countPaths(int number, int depth) {
        const auto node = file_.nodes.find(number);
        if (node == file_.nodes.end()) {
            refuse(say("the scene names node %1, which the file lacks", number));
        }
        const auto [known, isNew] = paths_.try_emplace(number, 0);
        if (!isNew && known->second == 0) {
            refuse(say("node %1 of the scene contains itself", number));
        }
        checkDepth(depth);
        if (isNew) {
            int paths = 1;
            for (const int child : node->second.children) {
                paths += countPaths(child, depth + 1);
                if (paths > limits::sceneNodes) {
                    refuse(say("the scene has more than the limit of %1", counted(limits::sceneNodes, "node")));
                }
            }
            known->second = paths;
        }
        return known->second;
    }

    static void checkDepth(int depth) {
        if (depth > limits::sceneDepth) {
            refuse(say("the scene is nested deeper than the limit of %1", limits::sceneDepth));
        }
    }

    void walk(int number, Bytes name, int depth) {
        checkDepth(depth);
        const VoxFile::Node& node = file_.nodes.at(number);
        name = node.name.empty() ? name : node.name;
        // An animation's frames are named once, however many paths lead to it.
        const bool again = node.frames.size() > 1 && !animations_.insert(number).second;
        for (const VoxFile::Frame& frame :
             std::span(node.frames).first(node.kind != VoxKind::Shape ? 0 : (again ? 1 : node.frames.size()))) {
            if (frame.model < 0 || frame.model >= std::ssize(names)) {
                refuse(say("the scene names model %1, which the file lacks", frame.model));
            }
            names[frame.model] = names[frame.model].empty() ? name : names[frame.model];
        }
        keys_ += node.frames.size() > 1 ? std::ssize(node.frames) : 0;
        if (keys_ > limits::sceneNodes) {
            refuse(say("the scene has more than the limit of %1", counted(limits::sceneNodes, "frame")));
        }
        for (const int child : node.children) {
            walk(child, node.children.size() > 1 ? Bytes() : name, depth + 1);
        }
    }

    const VoxFile& file_;
    /// 0 while a node's children are being counted.
    std::map<int, int> paths_;
    std::set<int> animations_;
    std::int64_t keys_ = 0;
};

class VoxSceneReader {
public:
    VoxSceneReader(const VoxFile& file, std::span<const AssetId> objects, bool mirror, ModelBuilder& builder)
        : file_(file), objects_(objects), builder_(builder), instances_(builder.level().instances.toChange()),
          flip_(1, 0, 0, 0, 1, 0, 0, 0, mirror ? -1 : 1) {}

    void read() {
        Level& level = builder_.level();
        UniqueNames names;
        for (const auto& [index, attributes] : file_.layers) {
            if (index >= 0) {
                layers_[index] = names.claim(nameOfVoxLayer(index, attributes));
                level.layers.push_back({.name = layers_[index],
                                        .hidden = voxAttribute(attributes, "_hidden") == "1",
                                        .voxIndex = index,
                                        .vox = attributes});
            }
        }
        if (!file_.nodes.empty()) {
            addRoot();
        } else if (!objects_.empty()) {
            VoxFile::Node shape{VoxKind::Shape};
            for (int model = 0; model < (file_.packed ? std::ssize(objects_) : 1); ++model) {
                shape.frames.push_back({.number = static_cast<double>(model), .model = model});
            }
            add(shape, 0);
        }
        if (!animation_.tracks.empty()) {
            animation_.length = std::min(tidyTime(animation_.duration() + frameSeconds), limits::animationLength);
            level.animations = std::vector{std::move(animation_)};
        }
        level.voxChunks = file_.otherChunks;
    }

private:
    /// The usual root, which only lists the rest, is the level itself.
    void addRoot() {
        const VoxFile::Node& root = file_.nodes.at(0);
        const VoxFile::Node& content = root.kind == VoxKind::Transform ? file_.nodes.at(root.children[0]) : root;
        const bool moves = std::ranges::any_of(root.frames, [](const VoxFile::Frame& frame) {
            return frame.rotation != glm::dmat3(1) || frame.translation != glm::dvec3(0);
        });
        const auto layer = file_.layers.find(root.layer);
        if (content.kind != VoxKind::Group || moves || root.hidden || content.hidden || !root.name.empty() ||
            (layer != file_.layers.end() && voxAttribute(layer->second, "_hidden") == "1")) {
            add(root, 0);
            return;
        }
        for (const int child : content.children) {
            add(file_.nodes.at(child), 0);
        }
    }

    Pose poseOf(const VoxFile::Frame& frame, int depth) const {
        const glm::dmat3 outer = depth == 0 ? flip_ * voxToYUp : voxToYUp;
        const glm::dvec3 position = outer * frame.translation + 0.0;
        const double reach = static_cast<double>(limits::blockCoordinate) * builder_.resolution();
        if (!glm::all(glm::lessThanEqual(glm::abs(position), glm::dvec3(reach)))) {
            refuse(say("a model lies beyond the limit of %1 voxels from the origin", numberText(reach)));
        }
        Pose pose = Pose::of(glm::dmat4(outer * frame.rotation * glm::transpose(voxToYUp)));
        pose.position = position / static_cast<double>(builder_.resolution());
        return pose;
    }

    /// MagicaVoxel glides from one position to the next, and changes all else at once.
    void addTracks(Instance& instance, std::span<const VoxFile::Frame> frames,
                   std::initializer_list<Channel> channels) {
        for (const Channel channel : frames.size() > 1 ? std::span(channels) : std::span<const Channel>()) {
            Track track{.channel = channel};
            for (const VoxFile::Frame& frame : frames) {
                Keyframe key{.object = channel == Channel::Object ? objects_[frame.model] : AssetId::None};
                if (channel != Channel::Object) {
                    Instance moved;
                    moved.setPose(poseOf(frame, instance.depth));
                    key = moved.valueOf(channel);
                }
                key.time = std::clamp(tidyTime(frame.number * frameSeconds), 0.0, limits::animationLength);
                key.easing = channel == Channel::Position ? Easing::Linear : Easing::Step;
                if (track.keys.empty() || key.time > track.keys.back().time) {
                    track.keys.push_back(key);
                }
            }
            const bool changes =
                std::ranges::any_of(track.keys, [&](const Keyframe& key) { return key.value != track.keys[0].value; });
            if (changes || channel == Channel::Position || channel == Channel::Object) {
                instance.key =
                    instance.key.empty() ? keys_.claim(instance.name.empty() ? "part" : instance.name) : instance.key;
                track.node = instance.key;
                animation_.tracks.push_back(std::move(track));
            }
        }
    }

    /// A transform and the group or shape below it make one instance.
    void add(const VoxFile::Node& node, int depth) {
        if (depth >= limits::treeDepth) {
            refuse(say("the scene is nested deeper than the limit of %1", counted(limits::treeDepth, "group")));
        }
        const bool isTransform = node.kind == VoxKind::Transform;
        const VoxFile::Node* below = isTransform ? &file_.nodes.at(node.children[0]) : &node;
        const VoxFile::Node& content = below->kind == VoxKind::Transform ? node : *below;
        const std::size_t place = instances_.size();
        const std::size_t tracks = animation_.tracks.size();
        const bool isShape = content.kind == VoxKind::Shape && !content.frames.empty();
        Instance& instance = builder_.place(isShape ? objects_[content.frames[0].model] : AssetId::None, {});
        instance.name = validUtf8(content.name.empty() ? node.name : content.name);
        instance.hidden = node.hidden || content.hidden;
        instance.depth = depth;
        instance.layer = layers_.contains(node.layer) ? layers_[node.layer] : "";
        instance.setPose(poseOf(isTransform && !node.frames.empty() ? node.frames[0] : VoxFile::Frame{}, depth));
        VoxPairs attributes = isTransform ? node.attributes : VoxPairs();
        for (const auto& [key, value] : content.kind != VoxKind::Transform ? std::span(content.attributes)
                                                                           : std::span<const VoxPairs::value_type>()) {
            attributes.emplace_back(std::string(voxChildMark) + key, value);
        }
        if (!attributes.empty()) {
            instance.vox = std::move(attributes);
        }
        if (isTransform) {
            addTracks(instance, node.frames, {Channel::Position, Channel::Rotation, Channel::Scale});
        }
        if (isShape) {
            addTracks(instance, content.frames, {Channel::Object});
            return;
        }
        for (const int child : content.children) {
            add(file_.nodes.at(child), depth + 1);
        }
        if (instances_.size() == place + 1) { // It holds nothing, and would pass for a marker.
            instances_.pop_back();
            animation_.tracks.resize(tracks);
        }
    }

    const VoxFile& file_;
    std::span<const AssetId> objects_;
    ModelBuilder& builder_;
    std::vector<Instance>& instances_;
    glm::dmat3 flip_;
    std::map<int, std::string> layers_;
    UniqueNames keys_;
    Animation animation_{"frames"};
};

} // namespace

std::vector<Bytes> namesOfVoxModels(const VoxFile& file) {
    return VoxModelNames(file).names;
}

void addVoxScene(const VoxFile& file, std::span<const AssetId> objects, bool mirror, ModelBuilder& builder) {
    VoxSceneReader(file, objects, mirror, builder).read();
}

} // namespace vx

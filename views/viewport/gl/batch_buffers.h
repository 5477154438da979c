#pragma once

#include "core/view/draw_list.h"
#include "views/viewport/frames/frame.h"
#include "views/viewport/gl/gl_objects.h"

namespace vx {

/// The vertex buffers of the batches that have been drawn, and the calls that draw them.
class BatchBuffers {
public:
    /// Binds the program for a style and an item.
    using Prepare = std::function<void(const DrawStyle&, const DrawList::Item&)>;

    /// Draws the opaque and cut-out quads, nearest batch first.
    void drawSolid(const DrawList& list, const Prepare& prepare, FrameStatistics& statistics);
    /// Draws the transparent quads back to front. The eye counts from the list's origin.
    void drawTransparent(const DrawList& list, glm::vec3 eye, int resolution, const Prepare& prepare,
                         FrameStatistics& statistics);
    /// Frees the buffers of batches that no longer exist.
    void collect();
    std::int64_t bytes() const { return bytes_; }

private:
    struct Range {
        DrawStyle style;
        std::uint32_t firstQuad = 0;
        std::uint32_t quadCount = 0;
        /// Of transparent quads, in cells.
        std::vector<glm::vec3> centres;
    };
    struct Buffer {
        GlVertexArray layout;
        GlBuffer vertices;
        std::vector<Range> ranges;
        std::int64_t bytes = 0;
    };

    /// Binds its vertex array, with the copies from `firstCopy` on.
    void bind(const Buffer& buffer, const DrawList::Item& item, int firstCopy) const;
    const Buffer& bufferOf(const BatchPtr& batch);

    std::map<std::weak_ptr<const Batch>, Buffer, std::owner_less<>> buffers_;
    std::int64_t bytes_ = 0;
    GlBuffer copies_;
    GlBuffer indices_;
    std::uint32_t indexedQuads_ = 0;
    GlBuffer sortedIndices_;
};

} // namespace vx

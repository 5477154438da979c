#include "views/viewport/gl/batch_buffers.h"

#include <glm/gtc/matrix_transform.hpp>

#include <bit>

namespace vx {
namespace {

constexpr std::size_t quadBytes = 4 * sizeof(DrawVertex);
constexpr GLuint placementLocation = 6;

void describeVertices() {
    constexpr int stride = sizeof(DrawVertex);
    setAttribute(0, 3, GL_SHORT, stride, offsetof(DrawVertex, position));
    gl().glEnableVertexAttribArray(1);
    gl().glVertexAttribIPointer(1, 1, GL_UNSIGNED_SHORT, stride, bufferOffset(offsetof(DrawVertex, frame)));
    setAttribute(2, 2, GL_SHORT, stride, offsetof(DrawVertex, imagePoint));
    setAttribute(3, 4, GL_UNSIGNED_BYTE, stride, offsetof(DrawVertex, tint));
    setAttribute(4, 4, GL_UNSIGNED_BYTE, stride, offsetof(DrawVertex, finish));
    gl().glEnableVertexAttribArray(5);
    gl().glVertexAttribIPointer(5, 1, GL_UNSIGNED_INT, stride, bufferOffset(offsetof(DrawVertex, surface)));
    for (GLuint row = 0; row < 3; ++row) {
        gl().glVertexAttribDivisor(placementLocation + row, 1);
    }
}

void drawQuads(std::uint32_t first, std::uint32_t count, int copies, FrameStatistics& statistics) {
    gl().glDrawElementsInstanced(GL_TRIANGLES, 6 * count, GL_UNSIGNED_INT,
                                 bufferOffset(sizeof(std::uint32_t) * 6 * first), copies);
    statistics.triangles += std::int64_t{2} * count * copies;
    ++statistics.drawCalls;
}

glm::mat4 matrixOf(const DrawList::Copy& copy) {
    return glm::transpose(glm::mat4(copy[0], copy[1], copy[2], glm::vec4(0, 0, 0, 1)));
}

} // namespace

const BatchBuffers::Buffer& BatchBuffers::bufferOf(const BatchPtr& batch) {
    if (const auto found = buffers_.find(batch); found != buffers_.end()) {
        return found->second;
    }
    Buffer& buffer = buffers_[batch];
    std::map<DrawStyle, std::vector<const std::vector<DrawVertex>*>> byStyle;
    for (const RegionMeshPtr& region : batch->regions) {
        for (const auto& [style, vertices] : region->quads) {
            byStyle[style].push_back(&vertices);
            buffer.bytes += vertices.size() * sizeof(DrawVertex);
        }
    }
    gl().glBindVertexArray(buffer.layout);
    gl().glBindBuffer(GL_ARRAY_BUFFER, buffer.vertices);
    gl().glBufferData(GL_ARRAY_BUFFER, buffer.bytes, nullptr, GL_STATIC_DRAW);
    describeVertices();
    std::uint32_t quads = 0;
    for (const auto& [style, parts] : byStyle) {
        Range& range = buffer.ranges.emplace_back(Range{style, quads});
        for (const std::vector<DrawVertex>* part : parts) {
            gl().glBufferSubData(GL_ARRAY_BUFFER, quads * quadBytes, part->size() * sizeof(DrawVertex), part->data());
            quads += part->size() / 4;
            for (std::size_t first = 0; style.pass == DrawPass::Transparent && first < part->size(); first += 4) {
                range.centres.push_back(glm::vec3((*part)[first].position + (*part)[first + 2].position) / 2.0F);
            }
        }
        range.quadCount = quads - range.firstQuad;
    }
    if (quads > indexedQuads_) {
        indexedQuads_ = std::bit_ceil(quads);
        fillBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_, quadIndices(indexedQuads_), GL_STATIC_DRAW);
    }
    bytes_ += buffer.bytes;
    return buffer;
}

void BatchBuffers::bind(const Buffer& buffer, const DrawList::Item& item, int firstCopy) const {
    gl().glBindVertexArray(buffer.layout);
    gl().glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_);
    gl().glBindBuffer(GL_ARRAY_BUFFER, copies_);
    for (GLuint row = 0; row < 3; ++row) {
        setAttribute(placementLocation + row, 4, GL_FLOAT, sizeof(DrawList::Copy),
                     firstCopy * sizeof(DrawList::Copy) + row * sizeof(glm::vec4));
    }
    // The lens flips y, which reverses every triangle once already.
    gl().glFrontFace(item.mirrored ? GL_CCW : GL_CW);
}

void BatchBuffers::drawSolid(const DrawList& list, const Prepare& prepare, FrameStatistics& statistics) {
    fillBuffer(GL_ARRAY_BUFFER, copies_, list.copies);
    struct Call {
        const DrawList::Item* item = nullptr;
        const Buffer* buffer = nullptr;
        std::uint32_t firstQuad = 0;
        std::uint32_t quadCount = 0;
    };
    std::map<DrawStyle, std::vector<Call>> callsByStyle;
    for (const DrawList::Item& item : list.items) {
        const Buffer& buffer = bufferOf(item.batch);
        for (const Range& range : buffer.ranges) {
            if (range.style.pass == DrawPass::Transparent ||
                (range.style.sides != allSides && (range.style.sides & item.sides) == 0)) {
                continue;
            }
            std::vector<Call>& calls = callsByStyle[range.style.onAllSides()];
            if (calls.empty() || calls.back().item != &item ||
                calls.back().firstQuad + calls.back().quadCount != range.firstQuad) {
                calls.push_back({&item, &buffer, range.firstQuad});
            }
            calls.back().quadCount += range.quadCount;
        }
    }
    for (const auto& [style, calls] : callsByStyle) {
        const DrawList::Item* bound = nullptr;
        for (const Call& call : calls) {
            if (std::exchange(bound, call.item) != call.item) {
                prepare(style, *call.item);
                bind(*call.buffer, *call.item, call.item->firstCopy);
            }
            drawQuads(call.firstQuad, call.quadCount, call.item->copyCount, statistics);
        }
    }
}

void BatchBuffers::drawTransparent(const DrawList& list, glm::vec3 eye, int resolution, const Prepare& prepare,
                                   FrameStatistics& statistics) {
    // Farthest first.
    std::multimap<float, std::tuple<const DrawList::Item*, const Range*, int, glm::vec3>, std::greater<>> calls;
    for (const DrawList::Item& item : list.items) {
        for (const Range& range : bufferOf(item.batch).ranges) {
            for (int copy = item.firstCopy; !range.centres.empty() && copy < item.firstCopy + item.copyCount; ++copy) {
                const glm::mat4 placed = glm::scale(matrixOf(list.copies[copy]), glm::vec3(1.0F / resolution));
                const glm::vec3 middle = placed * glm::vec4((range.centres.front() + range.centres.back()) / 2.0F, 1);
                calls.emplace(glm::distance(middle, eye),
                              std::tuple(&item, &range, copy, glm::vec3(glm::inverse(placed) * glm::vec4(eye, 1))));
            }
        }
    }
    for (const auto& [distance, call] : calls) {
        const auto& [item, range, copy, eyeInCells] = call;
        prepare(range->style, *item);
        bind(bufferOf(item->batch), *item, copy);
        fillBuffer(GL_ELEMENT_ARRAY_BUFFER, sortedIndices_, backToFront(range->centres, range->firstQuad, eyeInCells));
        drawQuads(0, range->quadCount, 1, statistics);
    }
}

void BatchBuffers::collect() {
    std::erase_if(buffers_, [this](const auto& entry) {
        bytes_ -= entry.first.expired() ? entry.second.bytes : 0;
        return entry.first.expired();
    });
}

} // namespace vx

#pragma once

#include "core/view/texture_plan.h"
#include "views/viewport/gl/gl_objects.h"

namespace vx {

/// Carries out a TexturePlan.
class TextureArrays {
public:
    /// `sharp` asks for anisotropic filtering, where the driver has it.
    explicit TextureArrays(bool sharp);

    /// Makes the whole low tier resident.
    void setProject(const Project& project, const SurfaceIds& ids, std::int64_t budget);
    void prefer(std::span<const std::uint32_t> surfaces) { plan_.prefer(surfaces); }
    /// Brings one slice to full resolution. False when none is waiting.
    bool sharpenOne();
    void bind();

    bool hasWaiting() const { return plan_.hasWaiting(); }
    bool isAnisotropic() const { return sharp_; }
    bool hasHighTier() const { return plan_.high().layers > 0; }
    /// As the driver reports its arrays.
    std::int64_t allocatedBytes() const;
    const Shared<TextureReport>& report() const { return report_; }

private:
    struct Array {
        TextureTier shape;
        GlTexture texture;
    };

    void allocate(Array& array, TextureTier shape) const;
    void upload(const TexturePlan::Upload& slice);

    bool sharp_;
    TextureLimits limits_;
    TexturePlan plan_;
    std::array<Array, 2> arrays_;
    GlBuffer tableBuffer_;
    GlTexture table_;
    bool tableStale_ = true;
    Shared<TextureReport> report_;
};

} // namespace vx

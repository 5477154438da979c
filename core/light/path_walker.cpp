#include "core/light/path_walker.h"

#include "core/mesh/plane.h"

#include <utility>

namespace vx {
namespace {

constexpr int mostTurns = 64;
constexpr glm::vec3 hazeColor{0.85F};
/// The sky's colour, for the denoiser.
constexpr glm::vec3 skyGuide{0.4F};

/// Each turn has three sets of numbers.
enum class PointUse : std::uint8_t { Turning = 1, Daylight, Lights };
int setFor(PointUse use, int turns) {
    return 3 * turns + static_cast<int>(use);
}

} // namespace

PathWalker::PathWalker(const LitScene& lit, RayCaster::Lanes lanes)
    : lit_(lit), caster_(*lit.scene, lanes), glow_(static_cast<float>(lit.lighting.glow)),
      faintLight_(0.1F * luminanceOf(lit.daylight.irradiance())),
      brightestBounce_(10 * std::max(1.0F, luminanceOf(lit.daylight.irradiance()) / halfTurn)) {}

void PathWalker::follow(const Ray& ray, SamplePoints& points, PixelLight& sum) {
    path_ = {.origin = ray.origin, .direction = ray.direction, .certain = !lit_.hasVolumes};
    caster_.usesWideLanes() ? walkWide(points, sum) : walk(points, sum);
}

glm::vec3 PathWalker::gather(const glm::dvec3& position, glm::vec3 normal, float clearance, bool isPlant,
                             SamplePoints& points) {
    constexpr glm::vec3 white(1);
    path_ = {.origin = position, .direction = -normal, .startsAtStop = true, .sharp = false};
    stop_ = isPlant ? stopAtPlant(position, normal, {0, 1, 0}, white, clearance)
                    : Stop{position, normal, {white, normal}, clearance};
    PixelLight sum;
    caster_.usesWideLanes() ? walkWide(points, sum) : walk(points, sum);
    return sum.light;
}

// Plants are lit much like the ground that they stand on, or their two planes would differ harshly.
PathWalker::Stop PathWalker::stopAtPlant(const glm::dvec3& position, glm::vec3 facing, glm::vec3 up, glm::vec3 color,
                                         float clearance) {
    return {position, facing, {color, glm::normalize(0.4F * facing + up)}, clearance, true};
}

#ifdef VX_HAS_AVX2_LANES
[[gnu::target("avx2,fma"), gnu::flatten]]
#endif
void PathWalker::walkWide(SamplePoints& points, PixelLight& sum) {
    walk(points, sum);
}

void PathWalker::walk(SamplePoints& points, PixelLight& sum) {
    const Ray ray{path_.origin, path_.direction};
    found_ = {.cover = 1};
    while ((std::exchange(path_.startsAtStop, false) || advance(points)) && scatter(stop_, points) &&
           path_.turns < mostTurns) {
        ++path_.turns;
    }
    if (!std::isfinite(luminanceOf(found_.light + found_.seen))) {
        found_.light = found_.seen = glm::vec3(0);
    }
    if (lit_.hazeExtinction > 0 && found_.cover > 0) { // Haze hides textures, so the denoiser must not bring them back.
        const glm::vec2 span = spanInHaze(ray.origin, ray.direction, found_.depth > 0 ? found_.depth : outOfReach);
        found_.color = glm::mix(skyGuide, found_.color, std::exp((span.x - span.y) * lit_.hazeExtinction));
    }
    float level = luminanceOf(found_.light) / luminanceOf(found_.divisor());
    if (path_.catching) {
        const float open = luminanceOf(lit_.groundColor * lit_.daylight.irradiance()) / halfTurn;
        level = open > 0 ? std::max(1 - luminanceOf(found_.light) / open, -3.0F) : 0;
        found_ = {.shade = level, .normal = found_.normal, .depth = found_.depth};
    }
    found_.square = level * level;
    sum.add(found_);
}

float PathWalker::distanceToGround(const glm::dvec3& origin, glm::vec3 direction) const {
    const auto height = static_cast<float>(origin.y - lit_.groundLevel);
    return lit_.lighting.ground && direction.y < -1e-7F && height > 0 ? height / -direction.y : outOfReach;
}

glm::vec2 PathWalker::spanInHaze(const glm::dvec3& origin, glm::vec3 direction, float distance) const {
    const glm::vec2 crossings = glm::vec2(lit_.groundLevel - origin.y, lit_.hazeTop - origin.y) /
                                (std::abs(direction.y) < 1e-6F ? 1e-6F : direction.y);
    return glm::clamp(glm::vec2(std::min(crossings.x, crossings.y), std::max(crossings.x, crossings.y)), 0.0F,
                      distance);
}

void PathWalker::add(glm::vec3 light, bool emitted) {
    light *= path_.weight;
    const bool afar = path_.turns > (emitted && path_.blurred ? 1 : 0);
    if (const float brightest = brightestOf(light); afar && brightest > brightestBounce_) {
        light *= brightestBounce_ / brightest;
    }
    (emitted && path_.sharp && path_.certain ? found_.seen : found_.light) += light;
}

[[gnu::noinline]] void PathWalker::guideByWhatIsBehind() {
    const float toGround = distanceToGround(path_.origin, path_.direction);
    const CellHit hit = caster_.nearest(path_.origin, path_.direction, toGround, 0);
    found_ = {.cover = 1, .color = skyGuide};
    if (hit.distance < outOfReach) {
        hit.body != nullptr ? stopAtCell(hit) : stopAtGround(toGround);
        found_ = {
            .cover = 1, .color = stop_.scattering.color(), .normal = stop_.scattering.normal(), .depth = hit.distance};
    }
    path_.sharp = false;
}

[[gnu::noinline]] bool PathWalker::stopInHaze(float distance, SamplePoints& points) {
    const glm::vec2 span = spanInHaze(path_.origin, path_.direction, distance);
    const float luck = points.at(setFor(PointUse::Lights, path_.turns)).w;
    const float flight = span.x - std::log(1 - luck) / lit_.hazeExtinction;
    if (flight >= span.y) {
        return false;
    }
    if (path_.turns == 0) {
        guideByWhatIsBehind();
    }
    stop_ = {path_.origin + glm::dvec3(path_.direction * flight), glm::vec3(0),
             Scattering::inVolume(hazeColor, -path_.direction, 0.45F)};
    return true;
}

bool PathWalker::advance(SamplePoints& points) {
    const float toGround = distanceToGround(path_.origin, path_.direction);
    const CellHit hit = caster_.nearest(path_.origin, path_.direction, toGround, points.chance(-path_.turns - 1) | 1);
    const bool clearBehind = path_.turns == 0 && hit.body == nullptr && lit_.lighting.background != Background::Sky;
    if (lit_.hazeExtinction > 0 && !clearBehind && stopInHaze(hit.distance, points)) {
        return true;
    }
    if (hit.distance >= outOfReach) {
        if (clearBehind) {
            found_.cover = 0;
        } else {
            leaveScene();
        }
        return false;
    }
    if (path_.depthTint != glm::vec3(1)) {
        path_.weight *= glm::pow(path_.depthTint, glm::vec3(hit.distance));
    }
    path_.catching |= clearBehind;
    if (path_.turns == 0 && hit.stuff == Stuff::Cloud) {
        guideByWhatIsBehind();
    }
    hit.body != nullptr ? stopAtCell(hit) : stopAtGround(toGround);
    if (path_.turns == 0 && path_.sharp) {
        found_.normal = stop_.scattering.normal();
        found_.depth = hit.distance;
    }
    return true;
}

void PathWalker::leaveScene() {
    const Daylight& daylight = lit_.daylight;
    glm::vec3 light = daylight.sky(path_.direction);
    if (path_.density > 0 && daylight.panorama()) {
        light *= sharedWeight(path_.density, daylight.panorama()->density(path_.direction));
    }
    if (daylight.isInSun(path_.direction)) {
        light += daylight.sunlight() * daylight.sunDensity() *
                 (path_.density > 0 ? sharedWeight(path_.density, daylight.sunDensity()) : 1);
    }
    if (path_.sharp && !path_.certain) {
        found_.color = path_.weight * skyGuide;
    }
    add(light, true);
}

void PathWalker::stopAtGround(float distance) {
    constexpr glm::vec3 up(0, 1, 0);
    glm::dvec3 position = path_.origin + glm::dvec3(path_.direction * distance);
    position.y = lit_.groundLevel;
    stop_ = {position, up, {lit_.groundColor, up}, CellHit::clearance / 16};
}

[[gnu::noinline]] void PathWalker::dressEdges(const CellHit& hit, Matter& matter) const {
    const auto bevel = static_cast<float>(lit_.lighting.bevel);
    const auto outline = static_cast<float>(lit_.lighting.outline);
    const auto isFilled = [&](glm::ivec3 cell) {
        const Stuff stuff = caster_.fillingAt(*hit.body->grid, cell).stuff;
        return stuff == Stuff::Solid || stuff == hit.stuff;
    };
    bool outlined = false;
    for (const int axis : planeAxes(axisOf(hit.face))) {
        const float toEdge = std::min(hit.within[axis], 1 - hit.within[axis]);
        if (toEdge >= std::max(bevel, outline)) {
            continue;
        }
        const glm::ivec3 side = normalOf(directionAlong(axis, hit.within[axis] > 0.5F));
        const bool ridge = lit_.lighting.everyCell || !isFilled(hit.cell + side);
        if (ridge && toEdge < bevel) {
            matter.bump += matter.bump == glm::vec3(0) ? glm::vec3(normalOf(hit.face)) : glm::vec3(0);
            matter.bump += glm::vec3(side) * std::sqrt(1 - toEdge / bevel);
        }
        outlined |= toEdge < outline && (ridge || isFilled(hit.cell + side + normalOf(hit.face)));
    }
    if (outlined) {
        matter = {.color = matter.color * 0.06F, .emission = matter.emission * 0.06F, .bump = matter.bump};
    }
}

void PathWalker::stopAtCell(const CellHit& hit) {
    const TracedScene::Body& body = *hit.body;
    const glm::vec3 toEye = -path_.direction;
    HitMatter seen = caster_.matterAt(hit, path_.sharp ? body.toCells * toEye : glm::vec3(0));
    Matter& matter = seen.matter;
    const bool hasFaces = hit.stuff != Stuff::Plant && hit.stuff != Stuff::Cloud;
    if (path_.sharp && hasFaces && lit_.lighting.bevel + lit_.lighting.outline > 0) {
        dressEdges(hit, matter);
    }
    if (matter.emission != glm::vec3(0) && !(hit.leaving && hit.stuff == Stuff::Clear)) {
        const glm::vec3 light = matter.emission * glow_;
        const bool aimed = seen.aimedAt && path_.density > 0;
        add(aimed ? light * sharedWeight(path_.density, path_.aimDensity * luminanceOf(light)) : light, true);
    }
    const glm::dvec3 position =
        body.corner + glm::dvec3(body.toScene * (glm::vec3(hit.cell - body.firstCell) + hit.within));
    if (hit.stuff == Stuff::Cloud) {
        stop_ = {position, glm::vec3(0), Scattering::inVolume(matter.color, toEye, 0.3F)};
        return;
    }
    if (hit.stuff == Stuff::Plant) {
        glm::vec3 facing = glm::normalize(glm::vec3(1, 0, hit.face == Direction::Forward ? 1 : -1) * body.toCells);
        facing *= glm::dot(facing, toEye) < 0 ? -1 : 1;
        stop_ = stopAtPlant(position, facing, body.normals[1], matter.color,
                            CellHit::clearance * glm::length(body.toScene[0]));
        return;
    }
    // The hit lies just within its cell.
    const int axis = axisOf(hit.face);
    const float sign = isPositive(hit.face) ? 1 : -1;
    const glm::vec3 outward = body.normals[axis] * sign;
    const float clearance = CellHit::clearance * glm::dot(body.normals[axis], body.toScene[axis]);
    const glm::vec3 facing = hit.leaving ? -outward : outward;
    glm::vec3 normal = facing;
    if (matter.bump != glm::vec3(0)) {
        normal = glm::normalize(matter.bump * body.toCells) * (hit.leaving ? -1.0F : 1.0F);
        // A map may tilt it away from the eye.
        normal = glm::normalize(normal + toEye * std::max(0.05F - glm::dot(normal, toEye), 0.0F));
    }
    stop_ = {position + glm::dvec3(outward * clearance),
             facing,
             Scattering(seen, hit.leaving, normal, toEye, path_.blurred ? 0.1F : 0.002F),
             clearance,
             false,
             seen.liquid && !hit.leaving ? tintOfFace(matter.color) : glm::vec3(1)};
}

glm::vec3 PathWalker::unshadowed(const Stop& stop, glm::vec3 direction, float distance, glm::vec3 light) {
    const float side = glm::dot(direction, stop.facing);
    if (light == glm::vec3(0) || std::isnan(side) || (side < 0 && !stop.thin)) {
        return glm::vec3(0);
    }
    const glm::dvec3 origin = stop.position + glm::dvec3(stop.facing * std::copysign(stop.clearance, side));
    if (distanceToGround(origin, direction) < distance) {
        return glm::vec3(0);
    }
    if (lit_.hazeExtinction > 0 && !(path_.catching && path_.turns == 0)) {
        const glm::vec2 span = spanInHaze(origin, direction, distance);
        light *= std::exp((span.x - span.y) * lit_.hazeExtinction);
    }
    return light * caster_.transmittance(origin, direction, distance);
}

glm::vec3 PathWalker::aimAtDaylight(const Stop& stop, glm::vec4 luck) {
    const Daylight& daylight = lit_.daylight;
    glm::vec3 light(0);
    if (daylight.hasSun()) {
        const glm::vec3 direction = daylight.sampleSun(luck);
        const auto [share, density] = stop.scattering.answer(direction);
        light = unshadowed(stop, direction, outOfReach,
                           daylight.sunlight() * share * sharedWeight(daylight.sunDensity(), density));
    }
    if (const std::optional<Panorama>& panorama = daylight.panorama()) {
        const glm::vec3 direction = panorama->sample(luck);
        const auto [share, density] = stop.scattering.answer(direction);
        if (const float own = panorama->density(direction); own > 0) {
            light += unshadowed(stop, direction, outOfReach,
                                daylight.sky(direction) * share * (sharedWeight(own, density) / own));
        }
    }
    return light;
}

// A ray that meets a glowing cell by chance does not know how likely it was to be aimed there. But any weights that add
// up to 1 are right, so both sides take the density that a perfect choice would have: radiance x cosine / irradiance.
glm::vec3 PathWalker::aimAtLights(const Stop& stop, const LightTree::Outlook& outlook, glm::vec3 luck, float odds) {
    const glm::dvec3 origin = stop.position + glm::dvec3(stop.facing * stop.clearance);
    const LightSample sample = lit_.lights.sample(origin, outlook, luck, caster_);
    if (sample.light == glm::vec3(0)) {
        return sample.light;
    }
    const auto [share, density] = stop.scattering.answer(sample.direction);
    const float cosine = stop.facing != glm::vec3(0) ? glm::dot(outlook.normal, sample.direction) : 1;
    const float weight =
        sample.radiance > 0 ? sharedWeight(odds * sample.radiance * cosine / outlook.total, density) : 1;
    return unshadowed(stop, sample.direction, sample.distance - 2 * stop.clearance,
                      sample.light * share * (weight / odds));
}

bool PathWalker::scatter(const Stop& stop, SamplePoints& points) {
    using enum Scattering::Turn::Kind;
    const Scattering& scattering = stop.scattering;
    float aimDensity = 0;
    if (scattering.reflects()) {
        glm::vec3 light = aimAtDaylight(stop, points.at(setFor(PointUse::Daylight, path_.turns)));
        if (!lit_.lights.empty()) {
            const LightTree::Outlook outlook =
                lit_.lights.outlookFrom(stop.position + glm::dvec3(stop.facing * stop.clearance), scattering.normal());
            const float worth = outlook.total * brightestOf(path_.weight);
            const float odds = worth < faintLight_ ? std::max(worth / faintLight_, 0.02F) : 1;
            glm::vec3 luck = points.at(setFor(PointUse::Lights, path_.turns));
            luck.x /= odds;
            if (outlook.total > 0 && luck.x < 1) {
                light += aimAtLights(stop, outlook, luck, odds);
            }
            aimDensity = outlook.total > 0 ? odds / outlook.total : 0;
        }
        add(light, false);
    }
    const glm::vec4 luck = points.at(setFor(PointUse::Turning, path_.turns));
    Scattering::Turn turn = scattering.turn(luck);
    if (path_.sharp && (turn.kind == Matt || !scattering.isSharp())) {
        path_.sharp = false;
        found_.color = path_.weight * (scattering.isSharp() ? turn.weight : scattering.color());
        path_.fullWeight = brightestOf(found_.color);
    }
    path_.blurred |= turn.kind == Matt;
    path_.certain &= !scattering.isClear();
    path_.weight *= turn.weight;
    const float odds = std::min(brightestOf(path_.weight) / path_.fullWeight * 2, path_.turns < 8 ? 1 : 0.95F);
    if (!(luck.w < odds) || std::isnan(glm::dot(turn.direction, turn.direction))) {
        return false;
    }
    path_.weight /= odds;
    if (turn.density > 0) {
        path_.density = turn.density;
        path_.aimDensity =
            aimDensity * (stop.facing != glm::vec3(0) ? glm::dot(scattering.normal(), turn.direction) : 1);
    }
    // A tilted normal may send it to the wrong side of the true face.
    float side = glm::dot(turn.direction, stop.facing);
    if (!stop.thin && (side < 0) != (turn.kind == Through)) {
        turn.direction -= 2 * side * stop.facing;
        side = turn.kind == Through ? -1 : 1;
    }
    path_.depthTint = turn.kind == Through ? stop.depthTint : path_.depthTint;
    path_.origin = stop.position + glm::dvec3(stop.facing * std::copysign(stop.clearance, side));
    path_.direction = turn.direction;
    return true;
}

} // namespace vx

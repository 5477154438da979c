// Loads a level that Voxchisel exported with `--engine three`. Each export replaces this file.
import * as THREE from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';

const COPIES = 'EXT_mesh_gpu_instancing';

/**
 * @param {string} url
 * @param {object} [options]
 * @param {boolean} [options.watch] Load it again whenever the file changes.
 * @param {boolean} [options.daylight] False leaves out the level's sun and sky.
 */
export async function loadLevel(url, options = {}) {
  const level = new Level(url, options);
  await level.reload();
  if (options.watch) level.watch();
  return level;
}

/** Add it to a scene. As a LOD, it is told of the camera by the renderer. It sends the event "reload". */
export class Level extends THREE.LOD {
  /** Each has name, kind, id, properties and object, and perhaps volume and pathPoints. */
  markers = [];
  /** The first marker that is a spawn. */
  spawn;
  /** Meshes in the level's coordinates, as it stands at rest. They are not drawn. */
  collision = new THREE.Group();
  clips = [];
  mixer;
  /** A coarser mesh is drawn while its cells are no larger than this share of the view's height. */
  coarsest = 1 / 150;

  #url;
  #options;
  #content;
  #drawn = [];
  #plants = [];
  #stamp;
  #timer;

  constructor(url, options) {
    super();
    this.#url = url;
    this.#options = options;
  }

  /** The first with this name, or else of this kind or id. */
  findMarker(wanted) {
    return ['name', 'kind', 'id'].map(key => this.markers.find(marker => marker[key] === wanted)).find(Boolean);
  }

  /** The markers whose volumes hold a point of the world. */
  triggersAt(point) {
    return this.markers.filter(({ volume, object }) => {
      if (!volume) return false;
      const { x, y, z } = object.worldToLocal(point.clone()).divide(new THREE.Vector3(...volume.size));
      return (volume.form === 'box' ? Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) : Math.hypot(x, y, z)) <= 0.5;
    });
  }

  /** The nearest hit on a plant. */
  pickPlant(raycaster) {
    return raycaster.intersectObjects(this.#plants)[0];
  }

  update(camera) {
    const eye = camera.getWorldPosition(new THREE.Vector3());
    const height = 2 / camera.projectionMatrix.elements[5] * this.coarsest;
    const detailAt = distance => (camera.isPerspectiveCamera ? height * distance : height);
    for (const drawn of this.#drawn) drawn.choose(eye, detailAt);
  }

  async reload() {
    const response = await fetch(this.#url, { cache: 'no-cache' });
    if (!response.ok) throw new Error(`${this.#url}: ${response.status} ${response.statusText}`);
    const folder = THREE.LoaderUtils.extractUrlBase(String(this.#url));
    const built = await new Builder(this.#options).build(await response.arrayBuffer(), folder);
    this.#release();
    this.#stamp = stampOf(response);
    this.#content = built.content;
    this.#drawn = built.drawn;
    this.#plants = built.plants;
    this.markers = built.markers;
    this.spawn = built.markers.find(marker => marker.isSpawn);
    this.collision = built.collision;
    this.clips = built.clips;
    this.mixer = new THREE.AnimationMixer(built.content);
    this.add(built.content);
    this.updateMatrixWorld(true);
    this.dispatchEvent({ type: 'reload' });
  }

  watch(milliseconds = 1000) {
    clearTimeout(this.#timer);
    const timer = this.#timer = setTimeout(async () => {
      try {
        const response = await fetch(this.#url, { method: 'HEAD', cache: 'no-store' });
        if (response.ok && stampOf(response) !== this.#stamp) await this.reload();
      } catch (problem) {
        console.warn(problem); // The level stays as it was.
      }
      if (this.#timer === timer) this.watch(milliseconds);
    }, milliseconds);
  }

  /** Stops watching, and frees what the graphics card holds. */
  dispose() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#release();
  }

  #release() {
    this.#content?.removeFromParent().traverse(object => {
      object.dispose?.();
      object.geometry?.dispose();
      for (const value of Object.values(object.material ?? {})) if (value?.isTexture) value.dispose();
      object.material?.dispose();
    });
  }
}

function stampOf({ headers }) {
  return ['ETag', 'Last-Modified'].map(name => headers.get(name)).join();
}

/** One mesh of the file with its coarser ones, at one node or in many copies. */
class Drawn {
  /** `levels` has the finest first, each with `detail`, the width of its cells, and `parts`. */
  constructor(node, levels, copies) {
    this.node = node;
    this.copies = copies;
    this.bounds = new THREE.Box3();
    for (const { geometry } of levels[0].parts) this.bounds.union(geometry.boundingBox);
    this.levels = levels.map(({ detail, parts }, place) => ({ detail, meshes: parts.map(part => this.#add(part, place)) }));
    this.chosen = new Uint8Array(copies?.length ?? 1);
    this.#show();
  }

  #add({ geometry, material }, place) {
    const mesh = this.copies ? new THREE.InstancedMesh(geometry, material, this.copies.length) : new THREE.Mesh(geometry, material);
    this.copies?.forEach((matrix, index) => mesh.setMatrixAt(index, matrix));
    mesh.computeBoundingSphere?.();
    mesh.castShadow = !material.transparent;
    mesh.receiveShadow = true;
    if (place > 0 && !this.copies) mesh.raycast = () => {};
    this.node.add(mesh);
    return mesh;
  }

  choose(worldEye, detailAt) {
    if (this.levels.length < 2) return;
    const eye = this.node.worldToLocal(worldEye.clone());
    const scale = this.node.matrixWorld.getMaxScaleOnAxis();
    const sphere = this.bounds.getBoundingSphere(new THREE.Sphere());
    const placed = new THREE.Sphere();
    let changed = false;
    this.chosen.forEach((before, index) => {
      const copy = this.copies?.[index];
      const distance = copy ? placed.copy(sphere).applyMatrix4(copy).distanceToPoint(eye) : this.bounds.distanceToPoint(eye);
      const allowed = detailAt(distance * scale) / scale / (copy?.getMaxScaleOnAxis() ?? 1);
      this.chosen[index] = Math.max(this.levels.findLastIndex(level => level.detail <= allowed), 0);
      changed ||= this.chosen[index] !== before;
    });
    if (changed) this.#show();
  }

  #show() {
    this.levels.forEach(({ meshes }, place) => {
      const copies = this.copies?.filter((_, index) => this.chosen[index] === place);
      for (const mesh of meshes) {
        mesh.visible = this.chosen.includes(place);
        if (!copies) continue;
        mesh.count = copies.length;
        copies.forEach((matrix, index) => mesh.setMatrixAt(index, matrix));
        mesh.instanceMatrix.needsUpdate = true;
      }
    });
  }
}

class Builder {
  #parts = new Map();

  constructor(options) {
    this.options = options;
  }

  async build(bytes, folder) {
    const taken = new Map();
    // The loader is left to make only the nodes.
    const takeMeshes = parser => ({
      name: 'VOXCHISEL_level',
      beforeRoot: () => parser.json.nodes.forEach((node, index) => {
        if (node.mesh === undefined || node.skin !== undefined) return;
        taken.set(index, { mesh: node.mesh, copies: node.extensions?.[COPIES]?.attributes });
        delete node.mesh;
        delete node.extensions?.[COPIES];
      }),
    });
    const gltf = await new GLTFLoader().register(takeMeshes).parseAsync(bytes, folder);
    this.parser = gltf.parser;
    this.level = gltf.parser.json.extensions?.VOXCHISEL_level;
    if (!this.level) throw new Error('The level was not exported with --engine three.');
    await this.#prepareMaterials();

    const built = { content: gltf.scene, clips: gltf.animations, drawn: [], plants: [], collision: new THREE.Group() };
    const aides = new Map(this.level.aides.map(each => [each.node, each]));
    gltf.scene.updateMatrixWorld(true);
    for (const index of new Set([...taken.keys(), ...aides.keys()])) await this.#addNode(built, index, taken.get(index), aides.get(index));
    built.collision.updateMatrixWorld(true);
    built.markers = await Promise.all(this.level.markers.map(async ({ node, ...rest }) => ({ ...rest, object: await this.#get('node', node) })));
    if (this.level.bakedLight > 0) gltf.scene.traverse(object => { if (object.isLight) object.intensity = 0; });
    else if (this.options.daylight !== false) gltf.scene.add(...this.#daylight());
    return built;
  }

  #get(type, index) {
    return this.parser.getDependency(type, index);
  }

  async #addNode(built, index, shown, aides) {
    const node = await this.#get('node', index);
    const copies = shown?.copies && await this.#matricesOf(shown.copies);
    if (shown) {
      const levels = [{ detail: 0, parts: await this.#partsOf(shown.mesh) }];
      for (const { mesh, detail } of aides?.far ?? []) levels.push({ detail, parts: await this.#partsOf(mesh) });
      if (this.level.plants.includes(index)) {
        built.plants.push(node);
        if (!this.level.hasLightmap) levels.push({ detail: this.level.plantDetail, parts: [] });
      }
      built.drawn.push(new Drawn(node, levels, copies));
    }
    if (aides?.collision === undefined) return;
    const [{ geometry, material }] = await this.#partsOf(aides.collision);
    for (const matrix of copies ?? [node.matrixWorld]) {
      const body = new THREE.Mesh(geometry, material);
      body.name = node.name;
      body.matrixAutoUpdate = false;
      body.matrix.copy(matrix);
      built.collision.add(body);
    }
  }

  async #matricesOf({ TRANSLATION, ROTATION, SCALE }) {
    const [at, turn, size] = await Promise.all([TRANSLATION, ROTATION, SCALE].map(index => this.#get('accessor', index)));
    return Array.from({ length: at.count }, (_, index) => new THREE.Matrix4().compose(
      new THREE.Vector3().fromBufferAttribute(at, index),
      new THREE.Quaternion().fromBufferAttribute(turn, index),
      new THREE.Vector3().fromBufferAttribute(size, index)));
  }

  /** A geometry for each material that is left once the repeating ones are gathered. */
  async #partsOf(index) {
    if (this.#parts.has(index)) return this.#parts.get(index);
    const loaded = await this.#get('mesh', index);
    const byMaterial = new Map();
    (loaded.isGroup ? loaded.children : [loaded]).forEach((mesh, place) => {
      const { material = mesh.material, slice } = this.changed.get(this.parser.json.meshes[index].primitives[place].material) ?? {};
      if (slice !== undefined) {
        const slices = new Float32Array(mesh.geometry.attributes.position.count).fill(slice);
        mesh.geometry.setAttribute('slice', new THREE.BufferAttribute(slices, 1));
      }
      byMaterial.set(material, [...byMaterial.get(material) ?? [], mesh.geometry]);
    });
    const parts = [...byMaterial].map(([material, all]) => ({ material, geometry: all.length > 1 ? mergeGeometries(all) : all[0] }));
    for (const { geometry } of parts) geometry.computeBoundingBox();
    this.#parts.set(index, parts);
    return parts;
  }

  async #prepareMaterials() {
    const materials = await this.parser.getDependencies('material');
    this.changed = new Map();
    if (this.level.bakedLight > 0) for (const material of materials) useBakedLight(material, this.level.bakedLight);
    for (const blend of this.level.blends) {
      const [layers, shares, slices] = await Promise.all([blend.layers, blend.shares, blend.slices].map(index => this.#get('texture', index)));
      this.changed.set(blend.material, { material: blending(materials[blend.material].clone(), blend, layers, shares, slices) });
    }
    const bySize = new Map();
    materials.forEach((material, index) => {
      const { map, transparent, alphaTest, normalMap, emissiveMap, roughnessMap, aoMap } = material;
      if (map.wrapS !== THREE.RepeatWrapping || transparent || alphaTest || normalMap || emissiveMap || roughnessMap || (aoMap && !aoMap.channel)) return;
      const size = `${map.image.width}x${map.image.height}`;
      bySize.set(size, [...bySize.get(size) ?? [], index]);
    });
    const mostSlices = 256; // The least that WebGL 2 allows.
    for (const all of bySize.values()) {
      for (let first = 0; first < all.length; first += mostSlices) {
        const indices = all.slice(first, first + mostSlices);
        const material = gathering(materials[indices[0]].clone(), indices.map(index => materials[index].map.image));
        indices.forEach((index, slice) => this.changed.set(index, { material, slice }));
      }
    }
  }

  #daylight() {
    const { sun, sky } = this.level;
    const light = new THREE.DirectionalLight(sun.color, sun.strength);
    light.name = 'sun';
    light.position.fromArray(sun.direction);
    return [light, new THREE.AmbientLight(new THREE.Color().fromArray(sky), Math.PI)];
  }
}

function useBakedLight(material, strength) {
  if (!material.aoMap) return;
  [material.lightMap, material.aoMap] = [material.aoMap, null];
  material.lightMap.colorSpace = THREE.SRGBColorSpace;
  material.lightMapIntensity = strength * Math.PI;
  material.metalness = 0; // With no light but this, metal would be black.
}

/** The images are one under another, and make `count` slices. */
function arrayTextureOf(images, count) {
  const { width, height } = images[0];
  const canvas = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  const pixels = new Uint8Array(4 * width * height * images.length);
  images.forEach((image, place) => {
    canvas.drawImage(image, 0, 0);
    pixels.set(canvas.getImageData(0, 0, width, height).data, 4 * width * height * place);
  });
  const texture = new THREE.DataArrayTexture(pixels, width, height * images.length / count, count);
  texture.wrapS = texture.wrapT = THREE.RepeatWrapping;
  texture.minFilter = THREE.NearestMipmapLinearFilter;
  texture.generateMipmaps = texture.needsUpdate = true;
  return texture;
}

/** Replaces the colour map of a material by some GLSL. */
function patch(material, { uniforms, declared, attributes = '', vertex, fragment }) {
  for (const [name, value] of Object.entries(uniforms)) if (value.isTexture) material[name] = value; // So that it is freed.
  material.customProgramCacheKey = () => declared + fragment;
  material.onBeforeCompile = shader => {
    for (const [name, value] of Object.entries(uniforms)) shader.uniforms[name] = { value };
    shader.vertexShader = `${attributes}\n${declared}\n${shader.vertexShader}`.replace('#include <uv_vertex>', `$&\n${vertex}`);
    shader.fragmentShader = `${declared}\n${shader.fragmentShader}`.replace('#include <map_fragment>', fragment);
  };
  return material;
}

function gathering(material, images) {
  const slices = arrayTextureOf(images, images.length);
  slices.colorSpace = THREE.SRGBColorSpace;
  return patch(material, {
    uniforms: { slices },
    attributes: 'attribute float slice;',
    declared: 'uniform highp sampler2DArray slices; flat varying float vSlice;',
    vertex: 'vSlice = slice;',
    fragment: 'diffuseColor *= texture(slices, vec3(vMapUv, vSlice));',
  });
}

function blending(material, { tilings, overlayStrength, area, toBlocks }, layers, shares, stack) {
  const count = tilings.length;
  return patch(material, {
    uniforms: { layers, shares, slices: arrayTextureOf([stack.image], count), tilings, overlayStrength, area, toBlocks },
    declared: `uniform sampler2D layers, shares; uniform highp sampler2DArray slices; uniform float tilings[${count}], overlayStrength;
      uniform vec4 area; uniform vec3 toBlocks; centroid varying vec2 vBlocks;
      vec3 readLayer(int layer, vec2 across, vec2 down) {
        float tiling = tilings[layer];
        return textureGrad(slices, vec3(vBlocks * tiling, layer), across * tiling, down * tiling).rgb;
      }`,
    vertex: 'vBlocks = toBlocks.xy + position.xz * toBlocks.z;',
    fragment: `
      vec2 point = (vBlocks - area.xy) / area.zw, across = dFdx(vBlocks), down = dFdy(vBlocks);
      ivec3 three = ivec3(texture(layers, point).rgb * 255.0 + 0.5);
      vec2 share = texture(shares, point).rg;
      vec3 blend = mix(mix(readLayer(three.x, across, down), readLayer(three.y, across, down), share.x), readLayer(three.z, across, down), share.y);
      blend *= mix(vec3(1.0), readLayer(${count - 1}, across, down) * 255.0 / 128.0, overlayStrength);
      diffuseColor *= sRGBTransferEOTF(vec4(min(blend, 1.0), 1.0));`,
  });
}

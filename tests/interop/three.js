// Loads meshes in three.js with its own loaders, and draws each twice: MESH.three.png in even light, which shows the
// surface colours, and MESH.three.lit.png under a sun and a sky.
// A GLB's first clip is played to the camera's time.
// Usage: node three.js CHROMIUM CAMERA.json MESH...
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { withPage } from './browser.js';

const [executablePath, cameraFile, ...meshes] = process.argv.slice(2);
const view = JSON.parse(readFileSync(cameraFile, 'utf8'));
const html = `<!doctype html><script type="importmap">{"imports": {"three": "/node_modules/three/build/three.module.js"}}</script>`;

async function draw([name, { target, toEye, halfHeight, size: [width, height], time }]) {
  const three = await import('three');
  const manager = new three.LoadingManager();
  let idle = true;
  Object.assign(manager, { onStart: () => { idle = false; }, onLoad: () => { idle = true; }, onError: url => { throw new Error(url); } });
  const loader = async kind => new (await import(`/node_modules/three/examples/jsm/loaders/${kind}Loader.js`))[`${kind}Loader`](manager);
  let model;
  if (name.endsWith('.obj')) {
    const [obj, mtl] = [await loader('OBJ'), await loader('MTL')];
    const materials = await mtl.loadAsync(name.replace(/obj$/, 'mtl'));
    materials.preload();
    model = await obj.setMaterials(materials).loadAsync(name);
  } else {
    model = await (await loader(name.endsWith('.fbx') ? 'FBX' : 'GLTF')).loadAsync(name);
  }
  while (!idle) // Textures arrive after the mesh.
    await new Promise(done => setTimeout(done, 20));
      if (time > 0) {
        const mixer = new three.AnimationMixer(model.scene);
        mixer.clipAction(model.animations[0]).play();
        mixer.setTime(time);
    }

    const reach = halfHeight * width / height;
  const camera = new three.OrthographicCamera(-reach, reach, halfHeight, -halfHeight, 0, 8 * reach);
  camera.position.fromArray(toEye).multiplyScalar(4 * reach).add(new three.Vector3(...target));
  camera.lookAt(...target);
  const renderer = new three.WebGLRenderer({ alpha: true, antialias: true });
  renderer.setSize(width, height);
  const sun = new three.DirectionalLight(0xffffff, 0.6 * Math.PI);
  sun.position.set(-0.3, 0.8, 0.5);
  return [[new three.AmbientLight(0xffffff, Math.PI)], [sun, new three.HemisphereLight(0xffffff, 0xa0a0a0, 0.5 * Math.PI)]].map(lights => {
    renderer.render(new three.Scene().add(model.scene ?? model, ...lights), camera);
    return renderer.domElement.toDataURL().split(',')[1];
  });
}

await withPage({ executablePath, html, folder: dirname(meshes[0]), width: 100, height: 100 }, async page => {
  for (const mesh of meshes) {
    const [even, lit] = await page.evaluate(draw, [basename(mesh), view]);
    writeFileSync(`${mesh}.three.png`, even, 'base64');
    writeFileSync(`${mesh}.three.lit.png`, lit, 'base64');
  }
});

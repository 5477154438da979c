// Uses exports for three.js through the module that lies among them.
// Usage: node three_level.js CHROMIUM FOLDER JOB ARGUMENT..., with one of the jobs at the end.
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { withPage } from './browser.js';

const [executablePath, folder, job, ...rest] = process.argv.slice(2);
const html = `<!doctype html><script type="importmap">{"imports": {"three": "/node_modules/three/build/three.module.js",
  "three/addons/": "/node_modules/three/examples/jsm/"}}</script>`;

async function setUp() {
  window.three = await import('three');
  window.loadLevel = (await import('/voxchisel.js')).loadLevel;
  window.renderer = new three.WebGLRenderer({ alpha: true, antialias: true });
  renderer.setSize(900, 600);
  window.picture = (camera, ...things) => {
    renderer.render(new three.Scene().add(...things), camera);
    return renderer.domElement.toDataURL().split(',')[1];
  };
  window.looking = (from, to) => {
    const camera = new three.PerspectiveCamera(50, 1.5, 0.5, 2000);
    camera.position.fromArray(from);
    camera.lookAt(...to);
    return camera;
  };
  window.drawFlat = (level, { target, toEye, halfHeight }) => {
    const camera = new three.OrthographicCamera(-1.5 * halfHeight, 1.5 * halfHeight, halfHeight, -halfHeight, 0, 12 * halfHeight);
    camera.position.fromArray(toEye).multiplyScalar(6 * halfHeight).add(new three.Vector3(...target));
    camera.lookAt(...target);
    level.coarsest = 0;
    return picture(camera, level, new three.AmbientLight(0xffffff, Math.PI));
  };
}

async function play(name) {
  const { Octree } = await import('three/addons/math/Octree.js');
  const { Capsule } = await import('three/addons/math/Capsule.js');
  const level = await loadLevel(name);
  const world = new Octree().fromGraphNode(level.collision);
  const fired = new Set();
  // Only the body above the knees collides; the feet follow the ground.
  const walk = feet => {
    for (let tick = 0; tick < 200; ++tick) {
      feet.z -= 0.1;
      const above = height => feet.clone().setY(feet.y + height);
      const hit = world.capsuleIntersect(new Capsule(above(0.9), above(1.5), 0.3));
      if (hit) feet.z += hit.normal.z * hit.depth;
      feet.y = world.rayIntersect(new three.Ray(above(0.55), new three.Vector3(0, -1, 0))).position.y;
      for (const marker of level.triggersAt(above(1))) fired.add(marker.properties.event);
    }
    return feet.toArray();
  };
  const start = level.spawn.object.getWorldPosition(new three.Vector3());
  const plant = level.pickPlant(new three.Raycaster(new three.Vector3(2.3, 1.3, 18), new three.Vector3(0, 0, -1)));
  return {
    start: start.toArray(), atWall: walk(start.clone()), atBarrel: walk(start.clone().setX(4.5)), fired: [...fired], plant: plant?.point.z,
    picture: picture(looking([9, 7, 21], [3, 1, 11]), level),
  };
}

async function count(name) {
  const level = await loadLevel(name);
  const seen = (camera, coarsest = 1 / 150) => {
    level.coarsest = coarsest;
    return { picture: picture(camera, level), calls: renderer.info.render.calls, triangles: renderer.info.render.triangles };
  };
  const afar = looking([0, 280, 350], [0, 0, 0]);
  return { whole: seen(afar, 0), afar: seen(afar), corner: seen(looking([135, 45, 135], [60, 10, 60])), within: seen(looking([0, 34, 100], [0, 16, 0])) };
}

const save = (name, picture) => writeFileSync(join(folder, name), picture, 'base64');
const cameraIn = file => JSON.parse(readFileSync(file, 'utf8'));
const jobs = {
  async play(page, name) {
    const { picture, ...found } = await page.evaluate(play, name);
    save(`${name}.png`, picture);
    console.log('three.js:', JSON.stringify(found));
    const { start, atWall, atBarrel, fired, plant } = found;
    return `${start}` === '1.5,1,18.5' && Math.hypot(atWall[1] - 2, atWall[2] - 3.3) < 0.1 && atBarrel[2] > 7.3 && atBarrel[2] < 8 &&
      `${fired}` === 'open "it"\\' && plant > 15 && plant < 16;
  },
  async draw(page, name, cameraFile) {
    save(`${name}.png`, await page.evaluate(async ([url, view]) => drawFlat(await loadLevel(url, { daylight: false }), view), [name, cameraIn(cameraFile)]));
    return true;
  },
  // Through the level's own camera, and with no light but its own.
  async show(page, name) {
    save(`${name}.png`, await page.evaluate(async url => {
      const level = await loadLevel(url);
      const camera = level.getObjectByProperty('isCamera', true);
      camera.aspect = 1.5;
      camera.updateProjectionMatrix();
      return picture(camera, level);
    }, name));
    return true;
  },
  // Draws the level once `replacement` has been copied over its file.
  async reload(page, name, replacement, cameraFile) {
    await page.evaluate(async url => {
      window.level = await loadLevel(url, { daylight: false, watch: true });
      window.reloaded = new Promise(done => level.addEventListener('reload', done));
    }, name);
    copyFileSync(replacement, join(folder, name));
    save(`${name}.png`, await page.evaluate(view => reloaded.then(() => drawFlat(level, view)), cameraIn(cameraFile)));
    return true;
  },
  async count(page, name) {
    const views = await page.evaluate(count, name);
    for (const [view, { picture, calls, triangles }] of Object.entries(views)) {
      save(`${name}.${view}.png`, picture);
      console.log(`three.js: ${view}: ${calls} draw calls, ${triangles} triangles`);
    }
    return Object.values(views).every(view => view.calls <= 150) && 4 * views.afar.triangles <= views.whole.triangles;
  },
};

await withPage({ executablePath, html, folder, width: 100, height: 100 }, async page => {
  page.on('console', message => { if (message.type() === 'error' && message.text().includes('THREE')) { console.log(message.text()); process.exitCode = 1; } });
  await page.evaluate(setUp);
  if (!await jobs[job](page, ...rest)) process.exitCode = 1;
});

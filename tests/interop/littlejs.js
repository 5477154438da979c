// Loads a map in the real engine with the manual's snippet, compares its raycasts with ours, and takes a screenshot.
// Usage: node littlejs.js MANUAL CHROMIUM MAP.json SCREENSHOT.png [RAYS.json]
import { readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { withPage } from './browser.js';

const [manual, executablePath, mapFile, screenshot, raysFile] = process.argv.slice(2);
const snippet = readFileSync(manual, 'utf8').match(/```js\n(async function loadVoxelMap[^`]*)```/)[1];
const html = `<!doctype html><body><script src="/node_modules/littlejsengine/dist/littlejs.js"></script><script>
${snippet}
engineInit(async () => {
  new Render3DPlugin;
  const map = await loadVoxelMap('${basename(mapFile)}');
  const middle = map.pos3D.add(map.mapSize.scale(.5));
  render3D.ambientColor = hsl(0, 0, .6);
  render3D.camera.pos = middle.add(vec3(.5, .5, .75).scale(map.mapSize.length() * .8));
  render3D.camera.lookAt(middle);
  window.map = map;
}, () => {}, () => {}, () => {}, () => { window.drawn = (window.drawn || 0) + 1; });
</script>`;

await withPage({ executablePath, html, folder: dirname(mapFile), width: 900, height: 600 }, async page => {
  await page.waitForFunction(() => window.map && window.drawn > 1);
  await page.screenshot({ path: screenshot });
  if (raysFile) {
    const rays = JSON.parse(readFileSync(raysFile, 'utf8'));
    const theirs = await page.evaluate(all => all.map(({ from, along }) => {
      const block = map.raycast(new Ray3D(vec3(...from), vec3(...along)))?.cell.add(map.pos3D);
      return block && [block.x, block.y, block.z];
    }), rays);
    const differing = rays.filter((ray, index) => String(ray.block ?? '') !== String(theirs[index] ?? '')).length;
    const hits = rays.filter(ray => ray.block).length;
    console.log(`LittleJS: ${differing} of ${rays.length} rays differ; ${hits} hit a block`);
    if (differing || hits < rays.length / 10)
      process.exitCode = 1;
  }
});

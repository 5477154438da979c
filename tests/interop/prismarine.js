// Has prismarine-schematic read a .schem. Prints its blocks by their places as JSON, or with --time, the seconds that it took.
// Usage: node prismarine.js FILE [--time]
import { readFileSync } from 'node:fs';
import prismarine from 'prismarine-schematic';

const start = performance.now();
const schematic = await prismarine.Schematic.read(readFileSync(process.argv[2]));
if (process.argv[3] === '--time') {
  console.log((performance.now() - start) / 1000);
} else {
  const blocks = {};
  await schematic.forEach((block, { x, y, z }) => {
    if (block.name !== 'air') blocks[[x, y, z]] = [block.name, block.getProperties().facing ?? ''].join(' ').trim();
  });
  console.log(JSON.stringify(blocks));
}

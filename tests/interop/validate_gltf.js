// Khronos's validator must find no error and no warning in the given files.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import validator from 'gltf-validator';

const files = process.argv.slice(2);
let faults = 0;
for (const file of files) {
  const externalResourceFunction = async uri => readFileSync(join(dirname(file), decodeURIComponent(uri)));
  const { issues } = await validator.validateBytes(readFileSync(file), { externalResourceFunction, maxIssues: 0 });
  faults += issues.numErrors + issues.numWarnings;
  for (const issue of issues.messages.filter(each => each.severity < 2).slice(0, 5))
    console.log(`${file}: ${issue.pointer}: ${issue.message}`);
}
console.log(`glTF validator: ${faults} errors and warnings in ${files.length} files`);
process.exitCode = faults || !files.length ? 1 : 0;

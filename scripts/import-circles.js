// Fails if the pages' modules, or their top folders, import each other in a circle.

import { readFileSync, readdirSync } from "node:fs";
import { posix, sep } from "node:path";

const ROOT = "src/web/assets";
/** Types that a comment imports count too. */
const IMPORT = /(?:from |import\(?\s*)"(\.[^"]+)"/g;

const imports = readdirSync(ROOT, { recursive: true })
  .filter((file) => file.endsWith(".js"))
  .map((file) => file.replaceAll(sep, "/"))
  .flatMap((file) =>
    [...readFileSync(`${ROOT}/${file}`, "utf8").matchAll(IMPORT)].map(([, target]) => [
      file,
      posix.join(posix.dirname(file), target),
    ]),
  );

function findCircle(arrows) {
  const cleared = new Set();
  function from(way) {
    const last = way.at(-1);
    if (way.indexOf(last) < way.length - 1) return way.slice(way.indexOf(last));
    if (cleared.has(last)) return null;
    for (const [importer, imported] of arrows) {
      const circle = importer === last && imported !== last && from([...way, imported]);
      if (circle) return circle;
    }
    cleared.add(last);
    return null;
  }
  return arrows.map(([importer]) => from([importer])).find(Boolean);
}

const betweenFolders = imports.map((pair) => pair.map((file) => file.split("/")[0]));
const circle = findCircle(imports) ?? findCircle(betweenFolders);
if (circle) {
  console.error(`These import each other in a circle: ${circle.join(" → ")}`);
  process.exitCode = 1;
}

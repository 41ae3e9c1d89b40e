// Copies the drawings that are not .js files to where tsc and Biome can check them.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";

const template = "../recorder/src/main/resources/terrarium/scaffold/game/drawing.js.txt";
const manual = readFileSync("../docs/drawing.md", "utf8");

mkdirSync("target/drawings", { recursive: true });
writeFileSync("target/drawings/template.js", readFileSync(template));
writeFileSync("target/drawings/manual.js", /```js\r?\n(.*?)```/s.exec(manual)[1]);

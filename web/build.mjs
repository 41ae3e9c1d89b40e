// Bundles the viewer into the module's jar, or with "tests" or "benchmarks" bundles those for Node.
import { cpSync, rmSync } from "node:fs";
import { build } from "esbuild";

const target = process.argv[2];
if (target) {
  const outdir = `target/${target}`;
  rmSync(outdir, { recursive: true, force: true });
  await build({
    entryPoints: [target === "tests" ? "test/*.test.ts" : "test/*.bench.ts"],
    outdir,
    bundle: true,
    platform: "node",
    format: "esm",
    packages: "external",
  });
} else {
  const outdir = "target/classes/terrarium/viewer";
  await build({
    entryPoints: {
      terrarium: "src/terrarium.ts",
      pictures: "src/pictures/index.ts",
      class: "src/classroom/class-element.ts",
      clips: "src/clips/script/index.ts",
    },
    outdir,
    bundle: true,
    minify: true,
    target: "es2022",
    loader: { ".css": "text" },
  });
  cpSync("src/page", outdir, { recursive: true });
}

// Bundles the viewer into the module's jar, or with "tests" or "benchmarks" bundles those for Node.
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { minify } from "terser";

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
  // Terser's names compress better, and every page loads this script.
  const script = `${outdir}/terrarium.js`;
  writeFileSync(
    script,
    (await minify(readFileSync(script, "utf8"), { compress: false, format: { ascii_only: true } })).code,
  );
  cpSync("src/page", outdir, { recursive: true });
}

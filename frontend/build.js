// Builds the bundle that the integration serves. With --check, compares it with its sources.
import { build } from "esbuild";
import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const BUNDLE = "../custom_components/travel_patterns/frontend/cards.js";
const MOST_GZIPPED_BYTES = 100_000;

const { outputFiles } = await build({
  entryPoints: ["src/main.ts"],
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2021",
  banner: { js: "/* Built from frontend/. Has Lit (BSD-3-Clause) and MDI icons (Apache-2.0). */" },
  write: false,
});
const { text } = outputFiles[0];
const size = gzipSync(text).length;
console.log(`The bundle is ${(size / 1000).toFixed(1)} kB gzipped.`);

if (size > MOST_GZIPPED_BYTES) {
  throw new Error(`The bundle may have ${MOST_GZIPPED_BYTES} bytes gzipped.`);
} else if (!process.argv.includes("--check")) {
  writeFileSync(BUNDLE, text);
} else if (readFileSync(BUNDLE, "utf8") !== text) {
  throw new Error("The bundle doesn't match its sources. Run `npm run build` in frontend.");
}

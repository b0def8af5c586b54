// Builds js/widgets/NAME.ts into xwidget/static/NAME.js and .css. With --check, only compares.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";

const check = process.argv.includes("--check");
const named = process.argv.slice(2).filter((argument) => argument !== "--check");
const names = named.length ? named : readdirSync("js/widgets").map((file) => basename(file, ".ts"));

const { outputFiles } = await build({
  entryPoints: names.map((name) => `js/widgets/${name}.ts`),
  outdir: "xwidget/static",
  bundle: true,
  minify: true,
  format: "esm",
  charset: "utf8",
  write: false,
});

for (const { path, contents } of outputFiles) {
  if (!check) writeFileSync(path, contents);
  else if (!existsSync(path) || !readFileSync(path).equals(contents)) {
    console.error(`${basename(path)} is out of date: run "make build".`);
    process.exitCode = 1;
  }
}

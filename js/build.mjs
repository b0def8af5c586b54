// Builds js/widgets/NAME.ts into xwidget/static/NAME.js and .css. With --check, only compares.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";

const check = process.argv.includes("--check");
const named = process.argv.slice(2).filter((argument) => argument !== "--check");
const names = named.length ? named : readdirSync("js/widgets").map((file) => basename(file, ".ts"));

/** The private members whose names the sources use in no other way, so that shortening them is safe. */
function privateNames() {
  const files = readdirSync("js", { recursive: true }).filter((file) => file.endsWith(".ts"));
  const code = files.map((file) => readFileSync(`js/${file}`, "utf8")).join("\n");
  const declaration = /\bprivate (?:readonly |async |get )?(\w+)/g;
  const otherwise = new Set(
    code
      .replace(declaration, "")
      .replace(/\bthis\.\w+|\/\*\*[\s\S]*?\*\//g, "")
      .match(/\w+/g),
  );
  return [...code.matchAll(declaration)].map(([, name]) => name).filter((name) => !otherwise.has(name));
}

const { outputFiles } = await build({
  entryPoints: names.map((name) => `js/widgets/${name}.ts`),
  outdir: "xwidget/static",
  bundle: true,
  minify: true,
  mangleProps: new RegExp(`^(${privateNames().join("|")})$`),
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

import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

const HOSTS = ["src/worker/", "src/cli/", "src/web/"];
const hostOf = (file) => HOSTS.find((host) => file.startsWith(host));

const files = ["src", "training/src"].flatMap((folder) =>
  readdirSync(folder, { recursive: true }).flatMap((name) =>
    /\.tsx?$/.test(name) ? `${folder}/${name.replaceAll("\\", "/")}` : [],
  ),
);
const imports = files.flatMap((file) =>
  [...readFileSync(file, "utf8").matchAll(/(?:^(?:import|export) (type )?[^;]*?from |(import)\()"(\.[^"]+)"/gm)].map(
    ([, isType, isLazy, path]) => ({
      file,
      target: posix.join(posix.dirname(file), path),
      isEager: !isType && !isLazy,
    }),
  ),
);
const named = (list) => list.map(({ file, target }) => `${file} → ${target}`);

test("hosts import the core, and nothing else imports a host", () => {
  expect(imports.length).toBeGreaterThan(files.length);
  expect(named(imports.filter(({ file, target }) => hostOf(target) && hostOf(target) !== hostOf(file)))).toEqual([]);
});

test("the product imports nothing of training", () => {
  expect(
    named(imports.filter(({ file, target }) => file.startsWith("src/") && target.startsWith("training/"))),
  ).toEqual([]);
});

test("only entry points stand at the top of src", () => {
  expect(files.filter((file) => /^src\/(?!index\.)[^/]+$/.test(file))).toEqual([]);
});

test("no module imports itself by way of others", () => {
  const eager = imports.filter(({ isEager }) => isEager);
  const [cycles, done] = [[], new Set()];
  const visit = (file, path) => {
    if (path.includes(file)) cycles.push([...path.slice(path.indexOf(file)), file].join(" → "));
    if (done.has(file)) return;
    done.add(file);
    for (const edge of eager) if (edge.file === file) visit(edge.target, [...path, file]);
  };
  for (const file of files) visit(file, []);
  expect(cycles).toEqual([]);
});

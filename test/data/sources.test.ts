import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test, vi } from "vitest";
import { checkOut } from "../../training/src/data/sources.ts";
import { scratch } from "./scratch.ts";

/** A repository whose pinned commit is not its last. */
function repository() {
  const at = scratch({ "origin/data/deep/a.txt": "pinned\n", "origin/other/b.txt": "", "origin/LICENSE": "" });
  const settings = ["user.name=Test", "user.email=test@example.invalid", "commit.gpgsign=false"];
  const git = (...args) =>
    execFileSync("git", [...settings.flatMap((setting) => ["-c", setting]), ...args], {
      cwd: at("origin"),
      stdio: "pipe",
    });
  git("init");
  git("config", "uploadpack.allowFilter", "true");
  git("add", ".");
  git("commit", "-m", "First");
  const commit = git("rev-parse", "HEAD").toString().trim();
  writeFileSync(at("origin/data/deep/a.txt"), "later\n");
  git("commit", "-am", "Second");
  const source = {
    name: "origin",
    url: pathToFileURL(at("origin")).href,
    commit: commit.slice(0, 8),
    folder: "data/deep",
  };
  return { at, commit, source };
}

test("a missing source is fetched once, at its pinned commit, and only its folder", () => {
  const { at, commit, source } = repository();
  const log = vi.fn();
  const checkout = { path: at("sources/origin/data/deep"), commit };
  expect(checkOut(source, at("sources"), log)).toEqual(checkout);
  expect(readFileSync(at("sources/origin/data/deep/a.txt"), "utf8")).toBe("pinned\n");
  expect(readdirSync(at("sources/origin")).sort()).toEqual([".git", "LICENSE", "data"]);
  expect(checkOut(source, at("sources"), log)).toEqual(checkout);
  expect(log).toHaveBeenCalledOnce();
});

test("the user's own checkout is left as it is, with a warning if it is at another commit", () => {
  const { at, source } = repository();
  const log = vi.fn();
  checkOut(source, at(), log);
  expect(readFileSync(at("origin/data/deep/a.txt"), "utf8")).toBe("later\n");
  expect(log.mock.calls[0][0]).toContain(`not at the pinned ${source.commit}`);
});

test("a failed fetch says what git said and leaves no checkout", () => {
  const { at, source } = repository();
  const fetch = (change) => () => checkOut({ ...source, ...change }, at("sources"), () => {});
  expect(fetch({ commit: "0123abcd" })).toThrow(/cannot fetch .* at 0123abcd with git: .*0123abcd/);
  expect(fetch({ url: pathToFileURL(at("nowhere")).href })).toThrow(/cannot fetch .*nowhere/);
  expect(readdirSync(at("sources"))).toEqual([]);
});

test("a folder that is not the source is refused", () => {
  const { at, source } = repository();
  expect(() => checkOut({ ...source, folder: "frames" }, at(), () => {})).toThrow(/has no frames\//);
});

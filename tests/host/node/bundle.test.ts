import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder, shardwake } from "./cli-support.ts";

const scratch = scratchFolder();
const { version } = JSON.parse(readFileSync("package.json", "utf8"));
const bundle = (target: string, out: string, ...flags: string[]) =>
  shardwake("bundle", "--target", target, "--out", out, ...flags);
const textOf = (folder: string, name: string): string => readFileSync(join(folder, name), "utf8");

function pngSize(folder: string, name: string): number[] {
  const png = readFileSync(join(folder, name));
  return [png.readUInt32BE(16), png.readUInt32BE(20)];
}

test("the page names only files that are in the folder, and none of them as a module", async () => {
  const out = join(scratch, "a new", "folder");
  const { files } = JSON.parse((await bundle("file", out, "--json")).out);
  const page = textOf(out, "index.html");
  expect(files).toEqual(readdirSync(out).sort());
  expect(
    [...new Set([...page.matchAll(/(?:src|href)="\.\/(.*?)"/g)].map(([, name]) => name)), "index.html"].sort(),
  ).toEqual(files);
  expect(page).not.toMatch(/type="module"|crossorigin/);
});

test("each TV's manifest has the package's version and its icons, and takes the place of another's", async () => {
  const out = join(scratch, "tv");
  await bundle("webos", out);
  const app = JSON.parse(textOf(out, "appinfo.json"));
  expect(app).toMatchObject({ version, main: "index.html", disableBackHistoryAPI: true });
  expect([...pngSize(out, app.icon), ...pngSize(out, app.largeIcon)]).toEqual([80, 80, 130, 130]);

  writeFileSync(join(out, "mine.txt"), "kept");
  await bundle("tizen", out);
  const config = textOf(out, "config.xml");
  expect(config).toContain(` version="${version}"`);
  expect(config).toContain("http://tizen.org/privilege/tv.inputdevice");
  expect(pngSize(out, /<icon src="(.*?)"/.exec(config)![1]!)).toEqual([512, 423]);
  expect([existsSync(join(out, "appinfo.json")), textOf(out, "mine.txt")]).toEqual([false, "kept"]);
});

test("bad input is refused with its cause, and nothing is written", async () => {
  const [site, overlay] = [join(scratch, "site"), join(scratch, "overlay.json")];
  mkdirSync(site);
  writeFileSync(join(site, "index.html"), "mine");
  writeFileSync(overlay, '{ "nothing": 1 }');
  const refusals = [
    await bundle("file", site),
    await bundle("file", overlay),
    await bundle("roku", join(site, "new")),
    await bundle("file", join(site, "new"), "--overlay", overlay),
  ];
  expect(refusals).toMatchObject(
    [/holds other files/, /not a folder/, /file, webos, tizen/, /"nothing"/].map((cause) => ({
      code: 2,
      err: expect.stringMatching(cause),
    })),
  );
  expect([readdirSync(site), textOf(site, "index.html")]).toEqual([["index.html"], "mine"]);
});

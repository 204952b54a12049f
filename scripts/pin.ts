// `npm run pins`: records every scenario afresh into data/pins.json, and shows what moved.
import { existsSync } from "node:fs";
import { defaultBible } from "../host/content/default-bible.ts";
import { messageOf } from "../host/base/error.ts";
import { Instance } from "../host/wasm/instance.ts";
import { compileChosenCore } from "../host/wasm/module.ts";
import { PINS_PATH, shippedPins } from "../host/node/shipped-pins.ts";
import { quickPins } from "../host/pins/pins.ts";
import { inCheckout, writeGenerated } from "./generated.ts";
import { changeLines } from "./pins/changes.ts";
import { pinsText, recordPins } from "./pins/record.ts";
import { scenariosFor } from "./pins/scenarios.ts";

const NEXT_STEP = `The files that this rules version was frozen with may no longer play.
If anyone has files made with it: raise RULES_VERSION in assembly/abi.ts, then \`npm run pins\` and \`npm run freeze\`.
If not: \`npm run freeze -- --replace\`.`;

const before = existsSync(inCheckout(PINS_PATH)) ? shippedPins() : undefined;
const instance = await Instance.of(await compileChosenCore({}));
try {
  const after = recordPins(instance, scenariosFor(defaultBible));
  writeGenerated(PINS_PATH, pinsText(after));
  console.log(changeLines(before?.pins ?? [], after.pins).join("\n"));
  console.log(`Pinned rules version ${after.rulesVersion}. The first ${quickPins(after).pins.length} pins are quick.`);
  const isFrozen = existsSync(inCheckout(`data/cores/${after.rulesVersion}`));
  if (isFrozen && before && pinsText(before) !== pinsText(after)) console.log(NEXT_STEP);
} catch (thrown) {
  console.error(`${messageOf(thrown)}\nNothing was pinned. The scenarios are in scripts/pins/.`);
  process.exitCode = 1;
}

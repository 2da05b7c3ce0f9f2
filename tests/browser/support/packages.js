// Homework packages: made in the dialog, unpacked, and served as a platform would.

import { unzipSync } from "fflate";
import fs from "node:fs";
import { button } from "./app.js";
import { open } from "./index.js";

/** `choices` maps a field's label to its text or option, and a button's or tick box's name to true. */
export async function makePackage(page, link, choices) {
  await open(page, link);
  await button(page, "Share").click();
  await button(page, "Set as homework").click();
  const dialog = page.getByRole("dialog", { name: "Set as homework" });
  for (const [name, choice] of Object.entries(choices)) {
    const field = dialog.getByLabel(name, { exact: true });
    if (choice === true) await button(dialog, name).or(field).click();
    else if (typeof choice === "number") await field.fill(String(choice));
    else await dialog.getByRole("combobox", { name }).selectOption(choice);
  }
  const [download] = await Promise.all([page.waitForEvent("download"), button(dialog, "Download").click()]);
  return { name: download.suggestedFilename(), bytes: fs.readFileSync(await download.path()) };
}

/** Each file's text, by name. */
export function unpacked({ bytes }) {
  return Object.fromEntries(Object.entries(unzipSync(bytes)).map(([name, file]) => [name, Buffer.from(file).toString()]));
}

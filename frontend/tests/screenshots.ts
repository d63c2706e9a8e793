/** Remakes the pictures in docs/images, from the demo. The alert in them is really raised. */

import { expect, type Locator, type Page } from "@playwright/test";
import { card, DASHBOARD, openTab, PHONE, test } from "./support/fixtures";

const FOLDER = "../docs/images";
const SECONDS_IN_A_ROOM = 6;

test.use({ ...PHONE, viewport: { width: 390, height: 1800 }, deviceScaleFactor: 2 });

async function picture(of: Locator): Promise<string> {
  const png = await of.locator("ha-card").screenshot({ animations: "disabled" });
  return `<img src="data:image/png;base64,${png.toString("base64")}">`;
}

async function compose(page: Page, name: string, columns: string[][]): Promise<void> {
  const browser = page.context().browser();
  const sheet = await browser?.newPage({ deviceScaleFactor: 1.5, isMobile: false });
  await sheet?.setContent(`<style>
      main { display: flex; gap: 20px; width: max-content; padding: 24px; background: #e9eef3 }
      div { display: flex; flex-direction: column; gap: 20px }
      img { width: 374px; border-radius: 12px; box-shadow: 0 2px 10px #0002 }
    </style>
    <main>${columns.map((pictures) => `<div>${pictures.join("")}</div>`).join("")}</main>`);
  await sheet?.locator("main").screenshot({ path: `${FOLDER}/${name}.png` });
}

test("the pictures of the README and the manual", async ({ page, owner, wire, open }) => {
  test.setTimeout(900_000);
  await owner.walk("living", "hall", "kitchen");
  await open(DASHBOARD);
  const calm = await picture(card(page, "now"));
  await card(page, "day").getByRole("button", { name: "Previous day" }).click();
  await expect(card(page, "day")).toContainText("Yesterday");
  await card(page, "day").getByRole("slider").tap();
  const day = await picture(card(page, "day"));

  await openTab(page, "Paths");
  await card(page, "paths").getByRole("button", { name: "Previous day" }).click();
  await card(page, "paths")
    .getByRole("button", { name: /Wandering/ })
    .tap();
  await card(page, "paths").getByRole("slider").fill("5");
  const paths = await picture(card(page, "paths"));
  await openTab(page, "Routine");
  const routine = await picture(card(page, "routine"));
  await openTab(page, "Trends");
  const [trends, report] = [
    await picture(card(page, "trends")),
    await picture(card(page, "report")),
  ];
  await compose(page, "history", [[paths, report], [routine], [trends]]);

  await openTab(page, "Today");
  for (let step = 0; !wire.data("now").alerts.length; step++) {
    await owner.walk(step % 2 ? "bedroom" : "hall");
    await page.waitForTimeout(SECONDS_IN_A_ROOM * 1000);
  }
  await page.emulateMedia({ colorScheme: "dark" });
  await page.waitForTimeout(1000); // for the theme
  await compose(page, "dashboard", [[calm, await picture(card(page, "now"))], [day], [paths]]);
});

import { test as base, expect, type Locator, type Page } from "@playwright/test";
import axe from "axe-core";
import { ADDRESS, GROUPS, logIn, Owner, type User } from "./owner";
import { Wire } from "./wire";

export const DASHBOARD = "/travel-demo";
export const PHONE = { viewport: { width: 375, height: 760 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 900 } };
export const KINDS = ["now", "day", "paths", "routine", "trends", "report"] as const;

interface Fixtures {
  owner: Owner;
  wire: Wire;
  user: User;
  /** Opens a page as `user`, and waits for its cards. */
  open: (path: string) => Promise<void>;
}

export const test = base.extend<Fixtures>({
  user: ["Relative", { option: true }],
  // eslint-disable-next-line no-empty-pattern
  owner: async ({}, use) => {
    const owner = await Owner.arrive();
    await use(owner);
    await owner.removeAddedHomes();
  },
  wire: async ({ page }, use) => {
    const wire = new Wire();
    await wire.attach(page);
    await use(wire);
  },
  // Every test also holds the page to this: no error, no script of a user's, nothing from outside.
  open: async ({ page, owner, user, wire }, use) => {
    if (!(await logIn(user))) {
      await owner.command("config/auth/create", { name: user, group_ids: GROUPS[user] });
    }
    const tokens = {
      hassUrl: ADDRESS,
      clientId: `${ADDRESS}/`,
      expires: 9e15,
      ...(await logIn(user)),
    };
    await page.addInitScript((text) => {
      if (window === top) localStorage.setItem("hassTokens", text);
    }, JSON.stringify(tokens));
    const faults: string[] = [];
    page.on("dialog", (dialog) => faults.push(`A script ran: ${dialog.message()}`));
    page.on("pageerror", ({ stack = "" }) => stack.includes("/cards-") && faults.push(stack));
    page.on("request", (request) => {
      const url = request.url();
      // Home Assistant's card picker asks for pictures of its own, which the browser never gets.
      const isOwn = url.startsWith(ADDRESS) || url.includes("home-assistant.io/stub_config/");
      if (/^http/.test(url) && !isOwn) faults.push(`It loaded ${url}`);
    });
    await use(async (path) => {
      wire.heard = "";
      await page.goto(ADDRESS + path);
      if (!path.startsWith("/config")) await settled(page);
    });
    expect(faults).toEqual([]);
  },
});

export function card(page: Page, kind: (typeof KINDS)[number]): Locator {
  return page.locator(`travel-patterns-${kind}`);
}

export function cards(page: Page): Locator {
  return page.locator(KINDS.map((kind) => `travel-patterns-${kind}`).join());
}

export async function settled(page: Page): Promise<void> {
  await expect(cards(page).locator("ha-card").first()).toBeVisible({ timeout: 60_000 });
  await expect(cards(page).locator(".loading")).toHaveCount(0);
  await expect(page.locator("#ha-launch-screen")).toHaveCount(0);
}

export async function openTab(page: Page, name: string): Promise<void> {
  const before = page.url();
  await page.getByRole("tab", { name, exact: true }).click();
  await page.waitForURL((url) => url.href !== before);
  await settled(page);
}

/** A dashboard with one of each card. */
export function allCards(home?: string): object {
  const sections = KINDS.map((kind) => ({
    type: "grid",
    cards: [{ type: `custom:travel-patterns-${kind}`, home }],
  }));
  return { views: [{ type: "sections", title: "Cards", max_columns: 3, sections }] };
}

/** Holds a card to axe's rules and to its own edges, and leaves its picture in test-results. */
export async function inspect(element: Locator, state: string): Promise<void> {
  const page = element.page();
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  await element.screenshot({
    path: test.info().outputPath(`${state}.png`),
    animations: "disabled",
    style: "hui-root { --header-height: 0 } .header:has(.toolbar) { display: none }",
  });
  const faults = await element.evaluate(async (host) => {
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run(host, {
      iframes: false,
      resultTypes: ["violations"],
    });
    const box = host.shadowRoot?.querySelector("ha-card");
    return [
      ...violations
        .filter(({ impact }) => impact !== "minor" && impact !== "moderate")
        .flatMap(({ id, nodes }) =>
          nodes.map((node) => `${id}: ${node.html} ${node.failureSummary ?? ""}`),
        ),
      ...(box && box.scrollWidth > box.clientWidth ? ["It is wider than its card."] : []),
      ...(box?.textContent.match(/undefined|NaN|\bnull\b|\[object/g) ?? []),
    ];
  });
  expect.soft(faults, state).toEqual([]);
}

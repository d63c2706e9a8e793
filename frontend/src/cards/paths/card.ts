import {
  mdiArrowRight,
  mdiClose,
  mdiMapMarkerPath,
  mdiPause,
  mdiPlay,
  mdiShoePrint,
  mdiShuffleVariant,
  mdiSwapHorizontal,
  mdiSync,
} from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import type { Home, Paths, Pattern, Walk } from "../../api";
import { DatedCard } from "../../base/dated-card";
import { badge, choice, empty, iconButton, lines } from "../../base/parts";
import { sharedStyles } from "../../base/styles";
import { type Layout, layOut } from "./layout";
import { roomMap } from "./map";
import { styles } from "./styles";

type Listed = Walk & { pattern: Pattern | null; isBout: boolean };

const PATTERN_ICONS: Record<Pattern, string> = {
  direct: mdiArrowRight,
  pacing: mdiSwapHorizontal,
  lapping: mdiSync,
  random: mdiShuffleVariant,
};
const LISTED_AT_FIRST = 5;
const LISTED_MORE = 20;
const ROOMS_NAMED = 8;

export class PathsCard extends DatedCard<"paths"> {
  static override styles = [sharedStyles, styles];
  protected readonly view = "paths";
  protected readonly icon = mdiMapMarkerPath;

  @state() private picked?: Listed;
  @state() private step = 0;
  @state() private timer?: number;
  @state() private listed = LISTED_AT_FIRST;
  @state() private hidesDirect = false;
  private layout?: { of: string; is: Layout };

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.pause();
  }

  protected leaveDay(): void {
    this.pick(undefined);
    this.listed = LISTED_AT_FIRST;
  }

  protected renderData(paths: Paths, home: Home): TemplateResult {
    const { t } = this.voice;
    const { picked, step } = this;
    const hasWalks = paths.walks.length + paths.bouts.length > 0;
    return html`
      ${this.renderHeader(home, this.renderStepper(paths))}
      <div class="columns">
        <div class="stack">
          ${roomMap(paths, this.layoutOf(paths), picked && { ...picked, step }, this.voice)}
          ${picked ? this.renderPlayer(picked, paths) : nothing}
          ${hasWalks && !picked ? html`<p class="secondary hint">${t("paths.hint")}</p>` : nothing}
        </div>
        ${
          hasWalks
            ? this.renderList(paths)
            : empty(mdiShoePrint, t("paths.empty"), t("paths.empty.more"))
        }
      </div>
    `;
  }

  /** It is kept while the rooms are the same, so that they don't jump from day to day. */
  private layoutOf({ rooms, links }: Paths): Layout {
    const ids = rooms.map(({ id }) => id).sort();
    const of = JSON.stringify([ids, links.length > 0]);
    if (this.layout?.of !== of) this.layout = { of, is: layOut(ids, links) };
    return this.layout.is;
  }

  private renderPlayer(walk: Listed, paths: Paths): TemplateResult {
    const { t, format } = this.voice;
    const { path, pattern, start, end } = walk;
    const position = t("paths.step", {
      step: this.step + 1,
      of: path.length,
      room: namesOf(path, paths)[this.step] ?? "",
    });
    const seek = ({ target }: Event): void => {
      this.pause();
      this.step = (target as HTMLInputElement).valueAsNumber;
    };
    const when = [format.time(start), end > start && format.duration(end - start)];
    return html`<div class="player ${walk.isBout ? "bad" : "calm"}">
      <div class="row">
        <div class="lines" role="status">
          <span class="primary">${[this.titleOf(walk), ...when].filter(Boolean).join(" · ")}</span>
          <span class="secondary"
            >${t(`pattern.${pattern ?? "unknown"}.means`)}
            ${walk.isBout || pattern === "direct" ? nothing : t("pattern.ordinary")}</span
          >
        </div>
        ${iconButton(mdiClose, t("close"), () => {
          this.renderRoot.querySelector<HTMLElement>("li [aria-pressed=true]")?.focus();
          this.pick(undefined);
        })}
      </div>
      <div class="row">
        ${iconButton(this.timer ? mdiPause : mdiPlay, t(this.timer ? "pause" : "play"), () => {
          if (this.timer) this.pause();
          else this.play(walk);
        })}
        <input
          type="range"
          max=${path.length - 1}
          .valueAsNumber=${this.step}
          aria-label=${t("paths.position")}
          aria-valuetext=${position}
          @input=${seek}
        />
        <span class="secondary clipped position">${position}</span>
      </div>
    </div>`;
  }

  private renderList(paths: Paths): TemplateResult {
    const { t } = this.voice;
    const winding = paths.walks.filter(({ pattern }) => pattern !== "direct");
    const walks = this.hidesDirect ? winding : paths.walks;
    const all: Listed[] = [
      ...paths.bouts.map((bout) => ({ ...bout, isBout: true })).reverse(),
      ...walks.map((walk) => ({ ...walk, isBout: false })).reverse(),
    ];
    const filters: [boolean, string][] = [
      [false, t("paths.all", { count: paths.walks.length })],
      [true, t("paths.winding", { count: winding.length })],
    ];
    return html`<div class="stack">
      ${choice(t("measure.walks"), filters, this.hidesDirect, (is) => (this.hidesDirect = is))}
      <ul>
        ${repeat(all.slice(0, this.listed), keyOf, (walk) => this.renderWalk(walk, paths))}
      </ul>
      ${
        all.length > this.listed
          ? html`<button class="quiet" @click=${() => (this.listed += LISTED_MORE)}>
              ${t("show_more")}
            </button>`
          : nothing
      }
      ${paths.shows_patterns ? nothing : html`<p class="secondary">${t("paths.slow")}</p>`}
    </div>`;
  }

  private renderWalk(walk: Listed, paths: Paths): TemplateResult {
    const names = namesOf(walk.path.slice(0, ROOMS_NAMED), paths);
    const route = [...names, ...(walk.path.length > ROOMS_NAMED ? ["…"] : [])].join(" → ");
    return html`<li>
      <button
        class="row"
        aria-pressed=${this.picked !== undefined && keyOf(this.picked) === keyOf(walk)}
        @click=${() => this.pick(walk)}
      >
        ${badge(walk.isBout ? "bad" : "calm", PATTERN_ICONS[walk.pattern ?? "pacing"])}
        ${lines(this.titleOf(walk), route)}
        <span class="secondary">${this.voice.format.time(walk.start)}</span>
      </button>
    </li>`;
  }

  private titleOf({ pattern, isBout }: Listed): string {
    const { t } = this.voice;
    const parts = [isBout && t("alert.wandering_started"), pattern && t(`pattern.${pattern}`)];
    return parts.filter(Boolean).join(" · ");
  }

  private pick(walk: Listed | undefined): void {
    this.pause();
    this.picked = walk;
    if (!walk) return;
    this.step = walk.path.length - 1;
    if (!matchMedia("(prefers-reduced-motion)").matches) this.play(walk);
    this.renderRoot.querySelector(".map")?.scrollIntoView({ block: "nearest" });
  }

  private play({ path }: Walk): void {
    if (this.step >= path.length - 1) this.step = 0;
    const advance = (): void => {
      this.step = Math.min(this.step + 1, path.length - 1);
      if (this.step >= path.length - 1) this.pause();
    };
    this.timer = window.setInterval(advance, path.length > 12 ? 450 : 900);
  }

  private pause(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }
}

function keyOf({ start, isBout }: Listed): string {
  return `${start} ${String(isBout)}`;
}

function namesOf(path: string[], { rooms }: Paths): string[] {
  return path.map((room) => rooms.find(({ id }) => id === room)?.name ?? room);
}

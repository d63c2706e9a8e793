import { mdiClose, mdiDownload, mdiFileChartOutline, mdiPrinterOutline, mdiTable } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { query, state } from "lit/decorators.js";
import type { Report, ReportQuery } from "../../api";
import { addDays } from "../../base/calendar";
import { HomeCard } from "../../base/home-card";
import { header, icon, iconButton } from "../../base/parts";
import { sharedStyles } from "../../base/styles";
import { styles } from "./styles";

const USUAL_DAYS = 91;
const MEDIA_TYPES = { html: "text/html", csv: "text/csv" };

export class ReportCard extends HomeCard {
  static override styles = [sharedStyles, styles];

  @state() private report?: Report;
  @query("dialog") private dialog?: HTMLDialogElement;
  @query("iframe") private page?: HTMLIFrameElement;

  override getCardSize(): number {
    return 4;
  }

  protected override render(): TemplateResult {
    const { t, format } = this.voice;
    const yesterday = addDays(format.calendar.dateOf(Date.now() / 1000), -1);
    const field = (name: keyof ReportQuery, value: string): TemplateResult =>
      html`<label>
        <span class="secondary">${t(`report.${name}`)}</span>
        <input type="date" name=${name} value=${value} required />
      </label>`;
    return html`<ha-card>
      ${header(mdiFileChartOutline, t("report"), this.config.name)}
      <p class="secondary">${t("report.about")}</p>
      <form aria-busy=${this.isBusy} @submit=${this.submit}>
        <div class="row">
          ${field("start", addDays(yesterday, 1 - USUAL_DAYS))} ${field("end", yesterday)}
        </div>
        <div class="buttons">
          <button class="strong">${icon(mdiFileChartOutline)}${t("report.open")}</button>
          <button value="csv">${icon(mdiTable)}${t("report.csv")}</button>
        </div>
      </form>
      ${this.renderFailure()}
      <dialog aria-label=${t("report")} @close=${() => (this.report = undefined)}>
        ${this.report ? this.renderPage(this.report) : nothing}
      </dialog>
    </ha-card>`;
  }

  /** In place, since the phone apps open no second window. The page may run no script. */
  private renderPage(report: Report): TemplateResult {
    const { t } = this.voice;
    return html`<div class="row tools">
        <button class="strong" @click=${() => this.page?.contentWindow?.print()}>
          ${icon(mdiPrinterOutline)}${t("report.print")}
        </button>
        <button @click=${() => save(report, "html")}>${icon(mdiDownload)}${t("save")}</button>
        ${iconButton(mdiClose, t("close"), () => this.dialog?.close())}
      </div>
      <iframe
        title=${t("report")}
        sandbox="allow-same-origin allow-modals"
        .srcdoc=${report.html}
      ></iframe>`;
  }

  private readonly submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = new FormData(event.target as HTMLFormElement);
    const [start, end] = [form.get("start"), form.get("end")].sort();
    void this.attempt(async () => {
      const report = await this.ha.callWS<Report>({
        type: "travel_patterns/report",
        home: this.config.home || undefined,
        ...this.voice.format.wording,
        start,
        end,
      });
      if (event.submitter?.getAttribute("value") === "csv") {
        save(report, "csv");
      } else {
        this.report = report;
        await this.updateComplete;
        this.dialog?.showModal();
      }
    });
  };
}

function save(report: Report, kind: keyof typeof MEDIA_TYPES): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([report[kind]], { type: MEDIA_TYPES[kind] }));
  link.download = `${report.file_name}.${kind}`;
  link.click();
  // The phone apps fetch it some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

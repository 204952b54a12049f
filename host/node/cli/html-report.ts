// A report as one HTML file that needs no network: tables, and plots drawn by uPlot.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

export interface Table {
  title: string;
  /** The first row is the heading. */
  rows: readonly (readonly (string | number)[])[];
}

export interface Plot {
  title: string;
  xLabel: string;
  yLabel: string;
  x: readonly number[];
  series: readonly { label: string; y: readonly (number | null)[] }[];
  logarithmic?: boolean;
}

const STYLE = `
body { margin: 2rem auto; max-width: 62rem; padding: 0 1rem; font: 15px/1.5 system-ui, sans-serif; color: #1c2333 }
h2 { margin: 2rem 0 0.5rem; font-size: 1.15rem }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: 0.2rem 0.8rem; border-bottom: 1px solid #dde1ea; text-align: right }
th:first-child, td:first-child { padding-left: 0; text-align: left }`;

/** uPlot sets its labels as text, so nothing in a plot's data can become markup. */
const DRAW = `
const colors = ["#1f6feb", "#d9480f", "#2b8a3e", "#9c36b5", "#0b7285", "#856404", "#495057", "#c2255c"];
for (const element of document.querySelectorAll("[data-plot]")) {
  const { x, xLabel, yLabel, series, logarithmic } = JSON.parse(element.dataset.plot);
  const distr = logarithmic ? 3 : 1;
  new uPlot({
    width: element.clientWidth, height: 360,
    scales: { x: { time: false, distr }, y: { distr } },
    axes: [{ label: xLabel }, { label: yLabel, size: 70 }],
    series: [{ label: xLabel }, ...series.map(({ label }, at) => ({ label, width: 2, stroke: colors[at % colors.length] }))],
  }, [x, ...series.map(({ y }) => y)], element);
}`;

const escape = (text: string | number): string =>
  String(text).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

const bundled = (file: string): string =>
  readFileSync(createRequire(import.meta.url).resolve(`uplot/dist/${file}`), "utf8");

function section(part: Table | Plot): string {
  const heading = `<h2>${escape(part.title)}</h2>`;
  if (!("rows" in part)) return `${heading}<div data-plot="${escape(JSON.stringify(part))}"></div>`;
  const rows = part.rows.map((cells, row) => {
    const tag = row === 0 ? "th" : "td";
    return `<tr>${cells.map((cell) => `<${tag}>${escape(cell)}</${tag}>`).join("")}</tr>`;
  });
  return `${heading}<table>${rows.join("\n")}</table>`;
}

export function htmlReport(title: string, parts: readonly (Table | Plot)[]): string {
  return [
    `<!doctype html><html lang="en"><meta charset="utf-8"><title>${escape(title)}</title>`,
    `<style>${bundled("uPlot.min.css")}${STYLE}</style>`,
    `<h1>${escape(title)}</h1>`,
    ...parts.map(section),
    `<script>${bundled("uPlot.iife.min.js")}${DRAW}</script></html>\n`,
  ].join("\n");
}

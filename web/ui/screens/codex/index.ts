import type { Bible } from "../../../../host/content/schema.ts";
import { type Direction, means } from "../../../input/intents.ts";
import { CODEX } from "../../../messages/codex.ts";
import { COMMON } from "../../../messages/common.ts";
import { page, wantsBack } from "../../kit/index.ts";
import type { Environment, Screen, ScreenEvent } from "../../screen.ts";
import { choice, column, icon, pressable, row, scroll, tabs, text, type Widget } from "../../widgets.ts";
import { chaptersOf } from "./chapters.ts";
import type { Chapter, Entry } from "./entry.ts";

const LIST_WIDTH = 262;

/** A list beside the chosen entry's page. An upright phone shows one of the two at a time. */
export class CodexScreen implements Screen<"back"> {
  readonly name = CODEX.name();
  private readonly chapters: Chapter[];
  private chapter: Chapter | undefined;
  private entry: Entry | undefined;
  private reading = false;

  constructor(bible: Bible) {
    this.chapters = chaptersOf(bible);
    this.turnTo(this.chapters[0]);
  }

  view(env: Environment): Widget {
    const frame = { title: CODEX.title() };
    const article = this.entry && articleOf(this.entry, this.idOf(this.entry), env);
    if (env.size === "narrow" && this.reading) return page(env, frame, article);
    const picker = {
      id: "chapters",
      name: CODEX.chapters(),
      options: this.chapters.map(({ id, title }) => ({ value: id, label: title })),
      value: this.chapter?.id ?? "",
    };
    if (env.size === "narrow")
      return page(env, frame, choice({ ...picker, label: CODEX.chapter() }), this.list({ grow: 1 }));
    const list = this.list({ width: LIST_WIDTH * env.textScale });
    return page(
      env,
      { ...frame, hints: [["next", COMMON.nextTab()]] },
      // A phone on its side has no room for two lines of tabs.
      env.size === "short" ? choice({ ...picker, label: CODEX.chapter() }) : tabs(picker),
      row({ grow: 1, gap: 12, align: "stretch" }, list, article),
    );
  }

  handle(event: ScreenEvent, env: Environment): "back" | undefined {
    if (means(event, "next") || means(event, "previous")) this.leaf(means(event, "next") ? 1 : -1);
    if (event.type === "choose") this.turnTo(this.chapters.find(({ id }) => id === event.value));
    const pointedAt = event.type === "activate" ? event.id : env.focus;
    const entry = this.chapter?.entries.find((candidate) => this.idOf(candidate) === pointedAt);
    this.entry = entry ?? this.entry;
    if (entry && event.type === "activate") this.reading = env.size === "narrow";
    if (!wantsBack(event)) return undefined;
    if (!this.reading || env.size !== "narrow") return "back";
    this.reading = false;
    return undefined;
  }

  /** Leaving the page for the list comes back to the entry that was being read. */
  navigate(direction: Direction, env: Environment): string | undefined {
    return direction === "left" && env.focus?.startsWith("page:") && this.entry ? this.idOf(this.entry) : undefined;
  }

  /** A tab bar does this by itself. The chooser that stands for it on a phone does not. */
  private leaf(by: number): void {
    const { chapters } = this;
    this.turnTo(
      chapters[(chapters.findIndex((chapter) => chapter === this.chapter) + by + chapters.length) % chapters.length],
    );
  }

  private turnTo(chapter: Chapter | undefined): void {
    this.chapter = chapter;
    this.entry = chapter?.entries[0];
  }

  private idOf(entry: Entry): string {
    return `${this.chapter?.id}:${entry.id}`;
  }

  private list(size: { grow: number } | { width: number }): Widget {
    const line = (entry: Entry): Widget =>
      pressable(
        this.idOf(entry),
        { variant: "item", justify: "start", selected: entry === this.entry, autofocus: entry === this.entry },
        icon(entry.icon, { size: 24, tone: "accent", color: entry.color }),
        entry.partner && icon(entry.partner.icon, { size: 24, color: entry.partner.color }),
        text(entry.name, { style: "strong", grow: 1 }),
      );
    return scroll({ id: `list:${this.chapter?.id}`, gap: 4, ...size }, ...(this.chapter?.entries ?? []).map(line));
  }
}

function articleOf(entry: Entry, id: string, env: Environment): Widget {
  return column(
    { grow: 1, surface: "glass", pad: [12, 16] },
    scroll(
      { id: `page:${id}`, name: entry.name, grow: 1, gap: 8, reach: "focus" },
      row(
        { gap: 14 },
        icon(entry.icon, {
          plate: true,
          size: entry.portrait && env.size === "wide" ? 132 : 60,
          tone: "accent",
          color: entry.color,
        }),
        column(
          { grow: 1 },
          text(entry.name, { style: "heading", glow: true }),
          text(entry.kind, { style: "label", tone: "accent", color: entry.color }),
        ),
      ),
      entry.text !== "" && text(entry.text),
      ...entry.details,
    ),
  );
}

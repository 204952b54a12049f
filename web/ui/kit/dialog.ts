import { button, type Child, column, grid, scroll, stack, text, type Widget, type LabelProps } from "../widgets.ts";

export interface MenuItem extends LabelProps {
  readonly id: string;
  readonly label: string;
}

export interface DialogProps {
  readonly id: string;
  readonly title: string;
  readonly text?: string;
  /** The technical cause of a failure, shown small below the text. */
  readonly cause?: string;
  /** Put the harmless one first: it has the focus. */
  readonly buttons: readonly MenuItem[];
}

function pairs(widgets: readonly Widget[]): Widget[][] {
  return Array.from({ length: Math.ceil(widgets.length / 2) }, (_, at) => widgets.slice(2 * at, 2 * at + 2));
}

/** A question in the middle of the display. It keeps the focus until it goes, then gives it back. */
export function dialog({ id, title, text: message, cause, buttons }: DialogProps, ...content: Child[]): Widget {
  const controls = buttons.map(({ id: buttonId, label, ...props }, index) =>
    button(buttonId, label, { autofocus: index === 0, ...props }),
  );
  const frame = column(
    { id, role: "dialog", name: title, surface: "solid", pad: 22, gap: 16, width: 480, enter: { effect: "pop" } },
    text(title, { style: "heading", align: "center", glow: true }),
    scroll(
      { id: `${id}:text`, gap: 10, reach: "drift" },
      message !== undefined && text(message, { align: "center", tone: cause === undefined ? "muted" : "normal" }),
      cause !== undefined && text(cause, { style: "small", align: "center", tone: "muted" }),
      ...content,
    ),
    column({ gap: 10 }, ...pairs(controls).map((pair) => grid({ minColumnWidth: 150, gap: 10 }, ...pair))),
  );
  return column(
    {
      id: `${id}:backdrop`,
      modal: true,
      backdrop: "dim",
      align: "center",
      justify: "center",
      enter: { effect: "fade" },
    },
    frame,
  );
}

/** A view with a dialog, a toast or the like over it. */
export function overlay(view: Widget, ...above: Child[]): Widget {
  return stack({}, view, ...above);
}

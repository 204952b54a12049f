import { button, type LabelProps, scroll, type Widget } from "../widgets.ts";

export interface MenuItem extends LabelProps {
  readonly id: string;
  readonly label: string;
}

/** A column of buttons that scrolls when it must. The first has the focus unless another asks for it. */
export function menu(id: string, items: readonly (MenuItem | false)[], width = 320): Widget {
  const shown = items.filter((item): item is MenuItem => item !== false);
  const first = shown.find((item) => item.autofocus) ?? shown[0];
  return scroll(
    { id, gap: 8, width, alignSelf: "center" },
    ...shown.map(({ id: itemId, label, ...props }) =>
      button(itemId, label, { ...props, autofocus: itemId === first?.id }),
    ),
  );
}

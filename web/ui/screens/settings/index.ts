import type { Settings } from "../../../../host/career/settings.ts";
import { COMMON } from "../../../messages/common.ts";
import { SETTINGS } from "../../../messages/settings.ts";
import type { Binding } from "../../game/bindings.ts";
import { page, wantsBack } from "../../kit/index.ts";
import type { Environment, Screen, ScreenEvent } from "../../screen.ts";
import { choice, scroll, tabs, type Widget } from "../../widgets.ts";
import { bindingId, BINDINGS, type SettingsModel, TABS, type Task, TASKS } from "./pages.ts";

export type { SettingsModel, Task };

export type SettingsOutcome =
  | { readonly type: "change"; readonly change: Partial<Settings> }
  | { readonly type: "rebind"; readonly binding: Binding }
  | { readonly type: "task"; readonly task: Task }
  | { readonly type: "back" };

export class SettingsScreen implements Screen<SettingsOutcome> {
  private tab = TABS[0];

  /** @param model Read at every frame. */
  constructor(private readonly model: () => SettingsModel) {}

  get name(): string {
    return SETTINGS.name();
  }

  view(env: Environment): Widget {
    const options = TABS.map(({ id, title }) => ({ value: id, label: title() }));
    const picker = { id: "tabs", name: SETTINGS.sections(), options, value: this.tab.id, autofocus: true };
    return page(
      env,
      { title: SETTINGS.title(), maxWidth: 820, hints: env.size === "narrow" ? [] : [["next", COMMON.nextTab()]] },
      env.size === "narrow" ? choice({ ...picker, label: SETTINGS.section() }) : tabs(picker),
      scroll(
        { id: `tab:${this.tab.id}`, grow: 1, gap: env.size === "narrow" ? 18 : 8 },
        ...this.tab.view(this.model()),
      ),
    );
  }

  handle(event: ScreenEvent): SettingsOutcome | undefined {
    if (wantsBack(event)) return { type: "back" };
    if (!("id" in event)) return undefined;
    if (event.type === "choose" && event.id === "tabs") {
      this.tab = TABS.find(({ id }) => id === event.value) ?? this.tab;
    }
    const change = this.tab.lines.find(({ id }) => id === event.id)?.change(event);
    if (change) return { type: "change", change };
    const binding = BINDINGS.find((candidate) => bindingId(candidate) === event.id);
    if (binding) return { type: "rebind", binding };
    const task = TASKS.find((candidate) => candidate === event.id);
    return task && { type: "task", task };
  }
}

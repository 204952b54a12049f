// Notes what happens in a take, so that a pin which no longer shows what it is for cannot be recorded unnoticed.
import {
  ChangeKind,
  CommandType,
  EventFlag,
  EventType,
  Layer,
  OfferSource,
  Ruleset,
  Status,
  Table,
} from "../../assembly/abi.ts";
import type { ContentTables } from "../../host/wasm/tables.ts";
import { memberName } from "../../host/base/enum-names.ts";
import { splitFrame } from "../../host/run/frame.ts";
import type { Instance } from "../../host/wasm/instance.ts";
import type { Fields } from "../../host/wasm/records.ts";

/**
 * A fact is the name of a status, a ruleset, a command or an event (`won`, `reactions`, `reroll`, `pilotHurt`), or one
 * of `mode:<id>`, `pilots:<n>`, `pick:<seat>`, `weapon:<id>`, `evolved:<id>`, `kill:<id>` and `cascade`;
 * `second:<id>` for a shot of a second evolution, `bossOffer`, and `relic:<id>`, `link:<id>` or `rule:<id>` for one that acts;
 * `hazard:<map>` and `depth:<id>` likewise, `site:<id>` for one that is started, and `twins` for bosses that come together.
 * At a checkpoint, `terrain:<map>` and `trait:<id>` are those in the frame.
 */
export class Witness {
  readonly facts = new Set<string>();

  constructor(
    private readonly instance: Instance,
    private readonly tables: ContentTables,
  ) {}

  saw(fact: string): void {
    this.facts.add(fact);
  }

  sawCommand(type: CommandType): void {
    this.saw(memberName(CommandType, type));
    this.readEvents();
  }

  sawTick({ status, ruleset, offerSource }: Fields<"RunInfo">): void {
    this.saw(memberName(Status, status));
    this.saw(memberName(Ruleset, ruleset));
    if (offerSource === OfferSource.Boss) this.saw("bossOffer");
    this.readEvents();
  }

  sawFrame(): void {
    const { instance, tables } = this;
    const at = instance.call.frame();
    const { sprites, spriteCount } = splitFrame(instance.call.memory.buffer, at);
    for (const { layer, kind } of instance.layouts.FrameSprite.readAll(sprites, 0, spriteCount)) {
      if (layer === Layer.Terrain) this.saw(`terrain:${tables.id(Table.Map, kind)}`);
      if (layer === Layer.Trait) this.saw(`trait:${tables.id(Table.Trait, kind)}`);
    }
  }

  sawPick(pilot: number, cardAddress: number): void {
    const { instance } = this;
    const { size } = instance.layouts.Card;
    instance.bytes(instance.address("CARD_PTR"), size).set(instance.bytes(cardAddress, size));
    this.saw(`pick:${pilot}`);
    this.weighCard(pilot);
  }

  /** Looks at the card at CARD_PTR before it is taken. A cascade is one card that upgrades several weapons. */
  weighCard(pilot: number): void {
    const { instance } = this;
    const at = instance.call.preview(pilot);
    const changes = instance.readAll(
      "Change",
      at + instance.layouts.Preview.size,
      instance.read("Preview", at).changeCount,
    );
    const upgraded = new Set(changes.filter(({ kind }) => kind === ChangeKind.Rule).map(({ target }) => target));
    if (upgraded.size > 1) this.saw("cascade");
  }

  private readEvents(): void {
    const { instance, tables } = this;
    const at = instance.call.drainEvents();
    const { count } = instance.read("EventBatch", at);
    const events = instance.readAll("GameEvent", at + instance.layouts.EventBatch.size, count);
    if (events.filter(({ type }) => type === EventType.BossArrives).length > 1) this.saw("twins");
    for (const { type, kind, flags } of events) {
      this.saw(memberName(EventType, type));
      if (type === EventType.Kill) this.saw(`kill:${tables.id(Table.Enemy, kind)}`);
      const acts = !(flags & EventFlag.Taken);
      if (type === EventType.Relic && acts) this.saw(`relic:${tables.id(Table.Relic, kind)}`);
      if (type === EventType.Link && acts) this.saw(`link:${tables.id(Table.Link, kind)}`);
      if (type === EventType.ShipRule) this.saw(`rule:${tables.id(Table.Ship, kind)}`);
      if (type === EventType.MapHazard) this.saw(`hazard:${tables.id(Table.Map, kind)}`);
      if (type === EventType.DepthRule) this.saw(`depth:${tables.id(Table.Depth, kind)}`);
      if (type === EventType.SiteStarts) this.saw(`site:${tables.id(Table.Site, kind)}`);
      if (type !== EventType.Fire) continue;
      if (flags & EventFlag.SecondEvolution) this.saw(`second:${tables.id(Table.Weapon, kind)}`);
      this.saw(`${flags & EventFlag.Evolved ? "evolved" : "weapon"}:${tables.id(Table.Weapon, kind)}`);
    }
  }
}

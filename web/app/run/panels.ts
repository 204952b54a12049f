import { EventType } from "../../../assembly/abi.ts";
import { REROLL, SKIP } from "../../../host/content/card-id.ts";
import type { Choice } from "../../../host/run/api.ts";
import { BriefingScreen } from "../../ui/screens/briefing.ts";
import { ELSEWHERE, type LevelUpModel, LevelUpScreen } from "../../ui/screens/level-up/index.ts";
import { ReadyScreen } from "../../ui/screens/ready.ts";
import type { OpenOffer, Picture, RunState } from "../../worker/protocol.ts";
import type { App } from "../app.ts";
import { briefingOf } from "./briefing.ts";
import { OfferTrials } from "./offer-trials.ts";
import type { Seats } from "./seats.ts";
import { Slot } from "./slot.ts";

/** The screens that a run's own rules bring up: offers, READY and briefings. */
export class Panels {
  private readonly slot: Slot<"offer" | "ready" | "briefing">;
  private readonly trials: OfferTrials;
  private levelUp: LevelUpScreen | undefined;
  private owesReady: boolean;

  /** @param briefedStage The last stage whose briefing the player has put away. */
  constructor(
    private readonly app: App,
    private readonly seats: Seats,
    first: RunState,
    private readonly pause: () => void,
    public briefedStage: string | undefined,
  ) {
    this.slot = new Slot(app.screens);
    this.trials = new OfferTrials((id) => app.keeper.offerTrial(id));
    // A resumed run is in mid-fight.
    this.owesReady = first.tick > 0;
    // Online, the others fly on while a pilot who has come back would read.
    if (first.tick > 0 && first.source.kind === "online") this.briefedStage = first.info.stage;
  }

  get open(): boolean {
    return this.slot.kind !== undefined;
  }

  get waitsForPlayer(): boolean {
    return this.open && this.slot.kind !== "ready";
  }

  /** Call it once a frame. One panel gives way to the next within a frame, so the run never slips a tick between. */
  follow(state: RunState): void {
    if (state.offer) return this.showOffer(state, state.offer);
    if (this.slot.kind === "offer") this.slot.clear();
    if (this.open) return;
    if (state.info.stage !== this.briefedStage) this.showBriefing(state);
    if (!this.open && this.owesReady) this.showReady();
  }

  /** The core says when READY is due. */
  hear({ events }: Picture): void {
    this.owesReady ||= events.some(({ type }) => type === EventType.Ready);
  }

  /** Call it in each frame in which a menu, or lost graphics, hides the panel. READY then starts over. */
  cover(): void {
    this.levelUp?.cover();
    if (this.slot.kind !== "ready") return;
    this.slot.clear();
    this.owesReady = true;
  }

  private showOffer(state: RunState, offer: OpenOffer): void {
    const model = this.offerModel(state, offer);
    if (!model) return;
    if (this.slot.kind === "offer") return this.levelUp?.show(model);
    const screen = (this.levelUp = new LevelUpScreen(model));
    const choose = (choice: Choice): Promise<unknown> => this.answer(choice).catch(() => screen.reopen());
    this.slot.show("offer", screen, (outcome) => (outcome.type === "pause" ? this.pause() : void choose(outcome)));
  }

  private answer({ id, serial }: Choice): Promise<unknown> {
    const { worker } = this.app;
    return id === REROLL ? worker.reroll(serial) : id === SKIP ? worker.skip(serial) : worker.pick(id, serial);
  }

  private offerModel(state: RunState, offer: OpenOffer): LevelUpModel | undefined {
    const { bible, pilots, info, source } = state;
    const { content, storage, stage } = this.app;
    const pilot = pilots.find(({ seat }) => seat === offer.pilot);
    const anyDevice = this.seats.solo && this.seats.all.includes(offer.pilot);
    const owner = anyDevice ? undefined : (this.seats.deviceOf(offer.pilot) ?? ELSEWHERE);
    const options = {
      skipConfirmS: storage.settings.skipConfirmS ?? Number(content.tunable("LevelUpPanel.SKIP_CONFIRM_S")),
      showRanks: content.tunable("LevelUpPanel.SHOW_RANKS") === true,
      glass: content.tunable("VisualLook.glass_ui") === true,
    };
    const online = source.kind === "online" && {
      secondsLeft: source.offerSecondsLeft,
      pilotName: source.names[offer.pilot],
    };
    const run = { bible, ruleset: info.ruleset, pilotCount: pilots.length };
    const trials = this.trials.of(state);
    const playsTrials = trials !== undefined && stage.hasWindow;
    return pilot && { ...run, ...online, offer, pilot, owner, trials, playsTrials, options };
  }

  private showReady(): void {
    this.owesReady = false;
    const holdS = Number(this.app.content.tunable("LevelUpPanel.RESUME_HOLD_S"));
    if (holdS > 0) this.slot.show("ready", new ReadyScreen(holdS), () => this.slot.clear(), { banner: true });
  }

  private showBriefing(state: RunState): void {
    const briefing = briefingOf(state.bible, state);
    const putAway = (): void => {
      this.briefedStage = state.info.stage;
      this.slot.clear();
    };
    if (!briefing) return putAway();
    this.slot.show("briefing", new BriefingScreen(briefing), (outcome) =>
      outcome === "go" ? putAway() : this.pause(),
    );
  }
}

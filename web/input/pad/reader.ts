// Turns what the browser reports of one pad into the standard mapping.
import { Calibration, type RawPad } from "./calibration.ts";
import { type Layout, type Signals, toStandard } from "./layout.ts";
import { modelOf, type PadModel } from "./models.ts";
import { FACE_BUTTONS, type PadState } from "./pad.ts";

/** A pad as the browser lists it. */
export interface PadReport extends RawPad {
  readonly index: number;
  readonly name: string;
  /** The browser has put it in the standard mapping. */
  readonly standard: boolean;
}

export class PadReader {
  signals: Signals = { buttons: [], axes: [], hats: new Map() };
  private readonly calibration: Calibration;
  private recognised: PadModel;
  private setUp: Layout | undefined;

  constructor(
    private readonly first: PadReport,
    nowS: number,
  ) {
    this.calibration = new Calibration(first, nowS);
    this.recognised = this.recognise();
  }

  get model(): PadModel {
    return this.setUp ? { ...this.recognised, layout: this.setUp, guessed: false } : this.recognised;
  }

  /** @param setUp The player's own layout for it. */
  read(report: PadReport, nowS: number, setUp: Layout | undefined): PadState {
    const hatCount = this.signals.hats.size;
    this.signals = this.calibration.read(report, nowS);
    this.setUp = setUp;
    // A hat shows itself only when it is at rest.
    if (this.signals.hats.size !== hatCount) this.recognised = this.recognise();
    const { buttons, axes } = this.signals;
    // A remote's few buttons are told apart by how many there are.
    if (!setUp && buttons.length < FACE_BUTTONS) return { buttons, axes: axes.slice(0, 2) };
    const state = toStandard(this.signals, this.model.layout);
    // The standard mapping may go on past the d-pad, with a home button that can be bound.
    const further = report.standard && !setUp ? buttons.slice(state.buttons.length) : [];
    return { ...state, buttons: [...state.buttons, ...further] };
  }

  private recognise(): PadModel {
    const { name, standard, buttons, axes } = this.first;
    const [hat] = this.signals.hats.keys();
    return modelOf({ name, standard, buttonCount: buttons.length, restingAxes: axes, hat });
  }
}

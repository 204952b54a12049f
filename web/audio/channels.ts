// The nodes that shape a tone. Making them costs more than all else about playing one, so they are used again.

export interface Channel {
  readonly filter: BiquadFilterNode | undefined;
  readonly envelope: GainNode;
  readonly panner: StereoPannerNode | undefined;
  /** When its last tone ends. */
  freeS: number;
}

/** The channels into one bus. A source can be started only once, so that alone is made anew for each tone. */
export class Channels {
  private readonly byKind = new Map<string, Channel[]>();

  constructor(private readonly bus: AudioNode) {}

  /** One that is silent by `nowS`. It is taken until `endS`. */
  take(filter: BiquadFilterType | undefined, panned: boolean, nowS: number, endS: number): Channel {
    const kind = `${filter}:${panned}`;
    const channels = this.byKind.get(kind) ?? [];
    let channel = channels.find(({ freeS }) => freeS < nowS);
    if (!channel) this.byKind.set(kind, [...channels, (channel = this.make(filter, panned))]);
    channel.freeS = endS;
    return channel;
  }

  private make(type: BiquadFilterType | undefined, panned: boolean): Channel {
    const { context } = this.bus;
    const envelope = context.createGain();
    envelope.gain.value = 0;
    const filter = type && Object.assign(context.createBiquadFilter(), { type });
    // Older WebKit has no stereo panner.
    const panner = panned ? context.createStereoPanner?.() : undefined;
    filter?.connect(envelope);
    (panner ? envelope.connect(panner) : envelope).connect(this.bus);
    return { filter, envelope, panner, freeS: 0 };
  }
}

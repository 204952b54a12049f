import { type DeviceId, LOCAL_DEVICE, type Point } from "../../input/intents.ts";
import { STILL } from "../../input/steering.ts";

/** A lone pilot passes to another device that steers, once its own has been still for this long. */
const HANDOVER_S = 1.5;

export type Steering = (device: DeviceId, seat: number) => Point;

const moves = ({ x, y }: Point): boolean => x !== 0 || y !== 0;

/** Which device flies which of this page's pilots. A device has one pilot at most. */
export class Seats {
  private readonly devices = new Map<number, DeviceId | undefined>();
  private steeredAtS = -Infinity;

  /** The pilots get the devices in order. Any others wait for one. */
  constructor(seats: readonly number[], ...devices: (DeviceId | undefined)[]) {
    seats.forEach((seat, at) => this.devices.set(seat, devices[at]));
  }

  get solo(): boolean {
    return this.devices.size === 1;
  }

  get all(): number[] {
    return [...this.devices.keys()].sort();
  }

  /** The lowest pilot that has no device. */
  get vacant(): number | undefined {
    return this.all.find((seat) => this.deviceOf(seat) === undefined);
  }

  deviceOf(seat: number): DeviceId | undefined {
    return this.devices.get(seat);
  }

  seatOf(device: DeviceId): number | undefined {
    return this.all.find((seat) => this.deviceOf(seat) === device);
  }

  /** Follows the pilots that are in the run. */
  match(seats: readonly number[]): void {
    for (const seat of this.all) if (!seats.includes(seat)) this.devices.delete(seat);
    for (const seat of seats) if (!this.devices.has(seat)) this.devices.set(seat, undefined);
  }

  /** False when the device already has another pilot. */
  take(seat: number, device: DeviceId): boolean {
    if ((this.seatOf(device) ?? seat) !== seat) return false;
    this.devices.set(seat, device);
    return true;
  }

  /** Does nothing in co-op. */
  takeLone(device: DeviceId): void {
    if (this.solo) this.take(this.all[0] ?? 0, device);
  }

  release(device: DeviceId): void {
    const seat = this.seatOf(device);
    if (seat !== undefined) this.devices.set(seat, undefined);
  }

  /** Each pilot's stick, by seat. */
  steer(steering: Steering): Point[] {
    return Array.from({ length: Math.max(-1, ...this.all) + 1 }, (_, seat) => {
      const device = this.deviceOf(seat);
      return device === undefined ? STILL : steering(device, seat);
    });
  }

  /**
   * Passes a lone pilot to the device that was used last, if that one steers and the pilot's own has been still.
   * @param followsMouse The ship follows a mouse that lies still too, so a mouse never holds on to its pilot.
   */
  handOver(lastUsed: DeviceId, steering: Steering, nowS: number, followsMouse: boolean): void {
    const [seat = 0] = this.all;
    const own = this.deviceOf(seat);
    if (!this.solo || own === undefined) return;
    if (moves(steering(own, seat)) && !(followsMouse && own === LOCAL_DEVICE)) this.steeredAtS = nowS;
    if (nowS - this.steeredAtS >= HANDOVER_S && moves(steering(lastUsed, seat))) this.takeLone(lastUsed);
  }
}

// The view is a rule, not a matter for the page: it decides where enemies may arrive unannounced.
import { MAX_PILOTS } from "../abi";
import { rules } from "../content/bible";
import { pilotAt, world } from "./state";

/** Pilots stay within this share of the view radius, less the margin, along each axis. Every screen must show them. */
const SHORT_SIDE_SHARE: f32 = 0.42;
const EDGE_MARGIN_PX: f32 = 110;
const FOLLOW_RATE: f32 = 0.2;
const ZOOM_RATE: f32 = 0.06;
/** An enemy this many view radii from the camera has been left behind. */
export const LEASH_VIEWS: f32 = 1.4;

function viewFor(soloViewRadiusPx: f32, offsetPx: f32): f32 {
  return max<f32>(soloViewRadiusPx, (offsetPx + EDGE_MARGIN_PX) / SHORT_SIDE_SHARE);
}

export function widestViewPx(soloViewRadiusPx: f32): f32 {
  return viewFor(soloViewRadiusPx, rules().tetherPx);
}

/** Eases towards the middle of the party, and out as far as it takes to show everyone. */
export function followPilots(): void {
  let left = f32.MAX_VALUE;
  let top = f32.MAX_VALUE;
  let right = -f32.MAX_VALUE;
  let bottom = -f32.MAX_VALUE;
  for (let seat = 0; seat < MAX_PILOTS; seat++) {
    const pilot = pilotAt(seat);
    if (!pilot.seated) continue;
    left = min<f32>(left, pilot.x);
    top = min<f32>(top, pilot.y);
    right = max<f32>(right, pilot.x);
    bottom = max<f32>(bottom, pilot.y);
  }
  world.prevCameraX = world.cameraX;
  world.prevCameraY = world.cameraY;
  world.cameraX += ((left + right) / 2 - world.cameraX) * FOLLOW_RATE;
  world.cameraY += ((top + bottom) / 2 - world.cameraY) * FOLLOW_RATE;

  const offsetPx = min<f32>(max<f32>(right - left, bottom - top) / 2, rules().tetherPx);
  world.viewRadiusPx += (viewFor(world.soloViewRadiusPx, offsetPx) - world.viewRadiusPx) * ZOOM_RATE;
}

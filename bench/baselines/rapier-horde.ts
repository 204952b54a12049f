// The same horde in a general physics engine. Rapier solves a harder problem (rigid contacts, with no overlap) and is
// let off the shots and the respawning.
import { createHash } from "node:crypto";
import RAPIER from "@dimforge/rapier2d-compat";
import { REACH_PX, crowdingOf, type Point } from "../../host/bench/crowd.ts";
import type { Workload } from "../../host/bench/swarm.ts";
import { CHASE_PX, pilotAt } from "./bare-horde.ts";

/** The engine is tuned for bodies of about a metre. */
const METRES_PER_PX = 1 / REACH_PX;
/** Our crowd overlaps. Rapier's starts spread out by this much, so that it need not first dig itself apart. */
const SPREAD = 1.25;
const SETTLING_TICKS = 20;

export async function rapierWorkload(crowd: readonly Point[]): Promise<Workload> {
  await RAPIER.init();
  const world = new RAPIER.World({ x: 0, y: 0 });
  world.numSolverIterations = 1;
  const bodies = crowd.map(({ x, y }) => {
    const at = RAPIER.RigidBodyDesc.dynamic().setTranslation(x * SPREAD * METRES_PER_PX, y * SPREAD * METRES_PER_PX);
    const body = world.createRigidBody(at.lockRotations());
    world.createCollider(RAPIER.ColliderDesc.ball(0.5).setFriction(0), body);
    return body;
  });

  let tick = 0;
  const velocity = { x: 0, y: 0 };
  function step(): number {
    const pilot = pilotAt(tick++);
    for (const body of bodies) {
      const { x, y } = body.translation();
      const toX = pilot.x * METRES_PER_PX - x;
      const toY = pilot.y * METRES_PER_PX - y;
      const scale = (CHASE_PX * METRES_PER_PX) / world.timestep / Math.sqrt(toX * toX + toY * toY + 1e-6);
      velocity.x = toX * scale;
      velocity.y = toY * scale;
      body.setLinvel(velocity, true);
    }
    world.step();
    return 1;
  }
  while (tick < SETTLING_TICKS) step();

  return {
    runBatch: step,
    facts() {
      const points = bodies
        .map((body) => body.translation())
        .map(({ x, y }) => ({ x: x / METRES_PER_PX, y: y / METRES_PER_PX }));
      const checksum = createHash("sha256").update(JSON.stringify(points)).digest("hex").slice(0, 16);
      return { ...crowdingOf(points), killsPerTick: 0, checksum };
    },
  };
}

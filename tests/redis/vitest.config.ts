// `npm run test:redis`. These tests need redis-server, which npm cannot install, so `npm test` leaves them out.
import { defineConfig } from "vitest/config";

export default defineConfig({ test: { include: ["tests/redis/*.redis.ts"], testTimeout: 120_000 } });

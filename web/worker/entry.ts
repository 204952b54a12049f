import { serveRuns } from "./serve.ts";

serveRuns(self);

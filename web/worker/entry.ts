import { serveRuns } from "./serve.ts";

// The DOM's types take `self` for a window. Here it is the worker's scope.
serveRuns(self as unknown as Worker);

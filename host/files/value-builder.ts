import { show } from "../base/refusal.ts";
import { MAX_JSON_CONTAINERS, MAX_JSON_DEPTH, MAX_JSON_KEYS, MAX_JSON_VALUES } from "./json-limits.ts";

/** An object or list that is being read, and the key whose value comes next. */
interface OpenValue {
  value: Record<string, unknown> | unknown[];
  key?: string;
  keyCount: number;
}

/** What is wrong with the last thing that was read, if anything. */
export type Problem = string | undefined;

/** Builds a JSON value from a parser's events. */
export class ValueBuilder {
  root: unknown;
  private readonly open: OpenValue[] = [];
  private valueCount = 0;
  private containerCount = 0;

  /** Where the value that is being read will go. */
  path(): PropertyKey[] {
    const last = this.open.length - 1;
    return this.open.flatMap<PropertyKey>(({ value, key }, depth) =>
      Array.isArray(value) ? value.length - (depth < last ? 1 : 0) : (key ?? []),
    );
  }

  add(value: unknown): Problem {
    const { value: parent, key = "" } = this.open[this.open.length - 1] ?? {};
    if (!parent) this.root = value;
    else if (Array.isArray(parent)) parent.push(value);
    // Assigning to this key would replace the prototype, and the key would go unseen.
    else if (key === "__proto__") Object.defineProperty(parent, key, { value, enumerable: true });
    else parent[key] = value;
    return ++this.valueCount > MAX_JSON_VALUES ? `too many values; allowed: ${MAX_JSON_VALUES} in a file` : undefined;
  }

  begin(value: OpenValue["value"]): Problem {
    const problem = this.add(value);
    const depth = this.open.push({ value, keyCount: 0 });
    if (depth > MAX_JSON_DEPTH) return `nested too deeply; allowed: ${MAX_JSON_DEPTH} levels`;
    if (++this.containerCount <= MAX_JSON_CONTAINERS) return problem;
    return `too many objects and lists; allowed: ${MAX_JSON_CONTAINERS} in a file`;
  }

  setKey(key: string): Problem {
    const parent = this.open[this.open.length - 1] as OpenValue;
    parent.key = key;
    if (Object.prototype.hasOwnProperty.call(parent.value, key)) return `the key ${show(key)} appears twice; keep one`;
    return ++parent.keyCount > MAX_JSON_KEYS ? `too many keys; allowed: ${MAX_JSON_KEYS} in an object` : undefined;
  }

  end(): void {
    this.open.pop();
  }
}

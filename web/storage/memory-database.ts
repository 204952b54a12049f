import type { Database } from "./database.ts";

/** Stands in where nothing can be stored, so that a visit works in full until the page closes. */
export function memoryDatabase(): Database {
  let committed = new Map<string, unknown>();
  return {
    close: () => undefined,
    async transact(work) {
      const draft = new Map(committed);
      const result = await work({
        get: async (store, key) => draft.get(`${store}/${key}`),
        entries: async (store) =>
          [...draft.keys()]
            .filter((path) => path.startsWith(`${store}/`))
            .sort()
            .map((path) => [path.slice(store.length + 1), draft.get(path)]),
        put: async (store, key, value) => void draft.set(`${store}/${key}`, value),
        delete: async (store, key) => void draft.delete(`${store}/${key}`),
      });
      committed = draft;
      return result;
    },
  };
}

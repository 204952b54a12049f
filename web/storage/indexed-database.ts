import { type IDBPDatabase, openDB } from "idb";
import { type Database, type StoreName, STORES, type Work } from "./database.ts";
import { withTimeout } from "./timeout.ts";

export const DATABASE_NAME = "shardwake";
export const MODDED_DATABASE_NAME = "shardwake-modded";
const DATABASE_VERSION = 1;
/** Some WebKit builds never answer a request to open. */
const OPEN_TIMEOUT_MS = 10_000;

async function runIn<T>(connection: IDBPDatabase, work: Work<T>): Promise<T> {
  const transaction = connection.transaction(STORES, "readwrite");
  const working = work({
    get: (store, key) => transaction.objectStore(store).get(key),
    async entries(name) {
      const store = transaction.objectStore(name);
      const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
      return keys.flatMap((key, at) => (typeof key === "string" ? [[key, values[at]]] : []));
    },
    put: async (store, key, value) => void (await transaction.objectStore(store).put(value, key)),
    delete: (store, key) => transaction.objectStore(store).delete(key),
  });
  try {
    return (await Promise.all([working, transaction.done]))[0];
  } catch (error) {
    try {
      transaction.abort();
    } catch {
      // The browser has aborted it already.
    }
    throw error;
  }
}

/** Rejects when the browser blocks storage, or a newer version of the game has upgraded it. */
export async function openIndexedDatabase(name = DATABASE_NAME): Promise<Database> {
  let connection: IDBPDatabase | undefined;
  const close = (): void => {
    connection?.close();
    connection = undefined;
  };
  // The browser closes the connection when site data is cleared, and iOS when the page has been in the background.
  const connect = async (): Promise<IDBPDatabase> =>
    (connection ??= await withTimeout(
      openDB(name, DATABASE_VERSION, {
        upgrade: (database) => STORES.forEach((store) => database.createObjectStore(store)),
        blocking: close,
        terminated: close,
      }),
      OPEN_TIMEOUT_MS,
    ));
  await connect();
  return {
    close,
    async transact(work) {
      try {
        return await runIn(await connect(), work);
      } catch (error) {
        close();
        throw error;
      }
    },
  };
}

/** Reads one value from a database that a newer version of the game has upgraded, and changes nothing. */
export async function readFromNewerDatabase(store: StoreName, key: string, name = DATABASE_NAME): Promise<unknown> {
  const connection = await withTimeout(openDB(name), OPEN_TIMEOUT_MS);
  return connection.get(store, key).finally(() => connection.close());
}

/** The browser's storage, as JSON. A browser may refuse it, or have no room left; nothing here throws. */

function attempt<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export function readStored<T>(key: string): T | undefined {
  return attempt((storage) => JSON.parse(storage.getItem(key) ?? "")) ?? undefined;
}

/** Store a value, or remove the key for `undefined`. False if the browser refused. */
export function writeStored(key: string, value: unknown): boolean {
  return !!attempt((storage) => {
    if (value === undefined) storage.removeItem(key);
    else storage.setItem(key, JSON.stringify(value));
    return true;
  });
}

export function storedKeys(prefix: string): string[] {
  const keys = attempt((storage) => Array.from({ length: storage.length }, (_, i) => storage.key(i) ?? ""));
  return (keys ?? []).filter((key) => key.startsWith(prefix));
}

/** Something that happens, and whoever wants to hear of it until their `signal` aborts. */
export class Emitter<T = void> {
  private readonly listeners = new Set<(value: T) => void>();

  on(listener: (value: T) => void, signal?: AbortSignal): void {
    this.listeners.add(listener);
    signal?.addEventListener("abort", () => this.listeners.delete(listener));
  }

  emit(value: T): void {
    for (const listener of [...this.listeners]) listener(value);
  }
}

export function onAbort(signal: AbortSignal, cleanUp: () => void): void {
  signal.addEventListener("abort", cleanUp);
}

/** A controller that also aborts when `parent` does. */
export function within(parent: AbortSignal): AbortController {
  const child = new AbortController();
  parent.addEventListener("abort", () => child.abort(), { signal: child.signal });
  return child;
}

export const randomName = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(5)), (byte) => byte.toString(16).padStart(2, "0")).join(
    "",
  );

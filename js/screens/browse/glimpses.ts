/** A puzzle's empty grid, from Python. One that a site has yet to give is fetched once the cursor has rested. */
import type { Shape } from "../../game/puzzle";
import type { Link } from "../../link/link";
import type { Item } from "./items";

export type Glimpse = Shape & { filled: number[]; author: string };

/** Longer than the wait before a held key begins to repeat. */
const REST_MS = 550;
/** Each page's last fetch, which the next one waits for. */
const fetches = new WeakMap<Link, Promise<unknown>>();

/** Null if there is none, or if it is no longer `wanted`. Rejects with the `Failure` of a fetch. */
export async function glimpse(
  link: Link,
  { key, date }: Item,
  wanted: () => boolean,
): Promise<Glimpse | null> {
  const rested = new Promise((done) => setTimeout(done, REST_MS));
  const cached = await link.ask<Glimpse | null>("glimpse", { key }, { quiet: true }).catch(() => undefined);
  if (cached !== null) return cached ?? null;
  await rested;
  const fetch = () =>
    wanted() ? link.ask<Glimpse | null>("fetch_glimpse", { key, date }, { quiet: true }) : null;
  const mine = (fetches.get(link) ?? Promise.resolve()).then(fetch, fetch);
  fetches.set(link, mine);
  return mine;
}

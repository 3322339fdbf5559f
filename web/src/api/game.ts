import { batch, computed, effect, type Signal, signal } from "@preact/signals";
import { QueryClient } from "@tanstack/query-core";
import type { Status, TableView } from "./schema";

let sittings = 0;

/** One person's spell in the chair of one game. All that they are shown and ask for is its own. */
export class Sitting {
  readonly id = ++sittings;
  readonly answers = new QueryClient({
    defaultOptions: {
      // An answer is filed under its edition, so it never goes stale. The server may be this machine.
      queries: {
        staleTime: Infinity,
        gcTime: Infinity,
        retry: false,
        networkMode: "always",
        structuralSharing: false,
      },
    },
  });

  constructor(
    readonly game: OpenGame,
    readonly seat: number,
  ) {}

  get isOver(): boolean {
    return sitting.peek() !== this;
  }

  /** Never settles once the sitting is over, so what waits on it cannot go on in another. */
  during<Result>(work: Promise<Result>): Promise<Result> {
    return work.finally(() => (this.isOver ? new Promise(() => {}) : undefined));
  }
}

/** A game from its opening until it is left. Opening it again makes a new one. */
export class OpenGame {
  readonly status: Signal<Status>;
  /** Null while the curtain is drawn. */
  readonly chair = signal<Sitting | null>(null);
  /** The seat to move or, once the game is over, the one whose ending is to be read. */
  readonly called: Signal<number>;
  /** The turns that the autopilot has still to play, by seat. */
  readonly autopilots = signal<Record<number, number>>({});
  readonly requestsUnderWay = signal(0);
  /** Who sits at a game with friends, once its stream has said. */
  readonly table = signal<TableView | null>(null);
  /** How far the server's clock is ahead of this one, in milliseconds. */
  clockLead = 0;
  private queue: Promise<unknown> = Promise.resolve();
  private readonly reads = new Set<Promise<unknown>>();

  constructor(status: Status) {
    this.status = signal(status);
    this.called = signal(status.seat);
    this.call(status.seat);
  }

  /** Whoever is in the chair leaves it. With one person at the game there is no curtain. */
  call(seat: number): void {
    batch(() => {
      this.called.value = seat;
      this.chair.value = this.status.peek().hot_seat ? null : new Sitting(this, seat);
    });
  }

  /** Takes in news of this game, unless something newer has arrived meanwhile. */
  advance(news: Status): void {
    const known = this.status.peek();
    if (news.game !== known.game || news.edition < known.edition) return;
    batch(() => {
      this.status.value = news;
      if (news.ended) this.autopilots.value = {};
      const endsForAll = news.hot_seat && news.ended !== known.ended;
      if (news.seat !== known.seat || endsForAll) this.call(news.seat);
    });
  }

  /** Makes a request that changes the game, after those that were asked for before it. */
  inOrder<Result>(request: () => Promise<Result>): Promise<Result> {
    this.requestsUnderWay.value = this.requestsUnderWay.peek() + 1;
    const result = this.queue
      .then(() => Promise.allSettled(this.status.peek().hot_seat ? this.reads : []))
      .then(request)
      .finally(() => {
        this.requestsUnderWay.value -= 1;
      });
    this.queue = result.catch(() => null);
    return result;
  }

  /** Resolves once every command given so far has been answered. */
  commandsDone(): Promise<unknown> {
    return this.queue;
  }

  /** Notes a request for a seat's view, which the server would refuse once the chair has passed. */
  asRead<Content>(request: Promise<Content>): Promise<Content> {
    this.reads.add(request);
    return request.finally(() => this.reads.delete(request));
  }
}

export const opened = signal<OpenGame | null>(null);
export const sitting = computed(() => opened.value?.chair.value ?? null);

/** Whatever a module keeps outside its components, it forgets here as each sitting ends. */
export function afterSitting(forget: () => void): void {
  effect(() => (sitting.value ? forget : undefined));
}

import { render } from "preact";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { fetchView, leaveGame, notices, openGame, send, sendAnother, takeSeat, useView } from ".";
import { opened } from "./game";
import { reconnections } from "./http";
import type { Command, Status } from "./schema";

const STEP: Command = { do: "move", unit: 1, to: 2 };

/** What the stand-in for the server has been asked, and has yet to answer. */
let asked: { route: string; body: unknown; answer: (reply: unknown) => void }[];

const rest = () => new Promise((resume) => setTimeout(resume));
const routes = () => asked.map(({ route }) => route);

function status(revision: number, more: Partial<Status> = {}): Status {
  return {
    game: "g",
    seat: 0,
    turn: 0,
    revision,
    edition: revision,
    play: "hot_seat",
    people: [],
    ...more,
  } as Status;
}

function accepted(now: Status, views = {}) {
  return { status: now, views, messages: [], refusal: null };
}

async function answer(reply: unknown): Promise<void> {
  await rest();
  asked.at(-1)?.answer(reply);
  await rest();
}

function Purse() {
  return <p>{useView("port")?.gold}</p>;
}

beforeEach(async () => {
  asked = [];
  vi.stubGlobal("fetch", (url: string, { body = "null" }) => {
    const route = url.replace(/^\/api\/v1\/games\/\w+|&?params=.*/g, "");
    return new Promise((resolve) => {
      const answer = (reply: unknown) => resolve(Response.json(reply));
      asked.push({ route, body: JSON.parse(body), answer });
    });
  });
  await openGame(Promise.resolve(status(0)));
});

afterEach(() => {
  render(null, document.body);
  leaveGame();
});

test("a view is fetched once in a revision, however many ask", async () => {
  const both = Promise.all([fetchView("port"), fetchView("port")]);
  await answer({ gold: 5 });

  expect([...(await both), await fetchView("port")]).toEqual(Array(3).fill({ gold: 5 }));
  expect(routes()).toEqual(["/views/port?seat=0"]);
});

test("the views on show come back with a command's reply", async () => {
  render(<Purse />, document.body);
  await answer({ gold: 5 });
  void send(STEP);
  await answer(accepted(status(1), { "port/{}": { gold: 8 } }));

  expect(document.body.textContent).toBe("8");
  expect(routes()).toEqual(["/views/port?seat=0", "/commands"]);
  expect(asked[1]?.body).toMatchObject({ views: { "port/{}": { screen: "port" } } });
});

test("a view stays up until the next revision's has come", async () => {
  render(<Purse />, document.body);
  await answer({ gold: 5 });
  void send(STEP);
  await answer(accepted(status(1)));
  expect(document.body.textContent).toBe("5");

  await answer({ gold: 8 });

  expect(document.body.textContent).toBe("8");
});

test("a view is fetched anew from a server that has come back", async () => {
  render(<Purse />, document.body);
  await answer({ gold: 5 });

  reconnections.value += 1;
  await answer({ gold: 8 });

  expect(document.body.textContent).toBe("8");
});

test("another person's move brings new views, and leaves this seat's revision good", async () => {
  render(<Purse />, document.body);
  await answer({ gold: 5 });

  opened.value?.advance(status(0, { edition: 1 }));
  await answer({ gold: 8 });
  void send(STEP);
  await rest();

  expect(document.body.textContent).toBe("8");
  expect(asked.at(-1)?.body).toMatchObject({ revision: 0 });
});

test("commands go one at a time, and a repeated one only if it is meant twice", async () => {
  void [send(STEP), send(STEP), sendAnother(STEP)];
  await answer(accepted(status(1)));
  await answer(accepted(status(2)));

  expect(asked.map(({ body }) => body)).toMatchObject([{ revision: 0 }, { revision: 1 }]);
});

test("a refusal is told to the player", async () => {
  const result = send(STEP);
  await answer({ ...accepted(status(0)), refusal: { text: "No moves are left." } });

  expect(await result).toMatchObject({ ok: false });
  expect(notices.value).toMatchObject([{ text: "No moves are left.", kind: "refusal" }]);
});

test("the next person in the chair is shown nothing of the last one's", async () => {
  await openGame(Promise.resolve(status(0, { hot_seat: true })));
  takeSeat();
  render(<Purse />, document.body);
  await answer({ gold: 5 });
  void send(STEP);
  await answer(accepted(status(1, { hot_seat: true, seat: 1 }), { "port/{}": { gold: 5 } }));

  takeSeat();
  await rest();

  expect(document.body.textContent).toBe("");
  expect(routes().at(-1)).toBe("/views/port?seat=1");
});

test("what waited on an order does not go on in another game", async () => {
  const goOn = vi.fn();
  void send(STEP).then(goOn);
  await rest();

  await openGame(Promise.resolve(status(0, { game: "other" })));
  await answer(accepted(status(1)));

  expect(goOn).not.toHaveBeenCalled();
});

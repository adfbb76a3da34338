// Boards that are arranged on the bench: how they get into the pack, and the drafts that they leave.

import assert from "node:assert/strict";
import { dirname } from "node:path";

import { clickCell, drag, hears, onPage, press, slidegen } from "./harness.js";
import { act, card, holding, open, selected, undo, useBench } from "./open-bench.js";

useBench();

onPage("an arranged level goes in unless it repeats one, and its draft stays", async (page, t) => {
  const level = { kind: "tiles", width: 3, height: 3, name: "First", chapter: "Tiles" };
  Object.assign(level, { date: "2027-05-05", extra: { boss: true } });
  const { saved } = await open(page, t, holding({ ...level, tiles: [1, 2, 3, 4, 5, 6, 7, 0, 8] }));
  await act(page, 1, "Arrange");
  await hears(page, "Solvable: par 1");
  await press(page, "Insert");
  await hears(page, /^The new level repeats level 1 "First"\. The pack is as it was\.$/);
  await press(page, "Use instead");
  await hears(page, /^The level has this board already/);
  await clickCell(page, { x: 0, y: 2 });
  await clickCell(page, { x: 1, y: 2 });
  await hears(page, "Solvable: par 2");
  await page.reload();
  await hears(page, "Solvable: par 2");
  await press(page, "Insert");
  await hears(page, "Inserted level 2");
  const { tiles, par, name, chapter } = saved()[1];
  assert.deepEqual(
    [tiles, par, name, chapter],
    [[1, 2, 3, 4, 5, 6, 0, 7, 8], 2, undefined, "Tiles"],
  );
  assert.equal(await selected(page), "2");

  await undo(page);
  await press(page, "1 draft");
  await press(page, "Open");
  await hears(page, "Solvable: par 2");
  await press(page, "Use instead");
  await hears(page, "Replaced level 1");
  const kept = saved().map((it) => [it.tiles, it.name, it.date, it.extra]);
  assert.deepEqual(kept, [[tiles, "First", "2027-05-05", { boss: true }]]);
  assert.equal(await page.getByRole("button", { name: "1 draft" }).count(), 0);

  // Now neither the level that it started from nor the one that it became is in the pack.
  await press(page, "Replace");
  await press(page, "1 draft");
  await page.getByText("Its level is gone").waitFor();
  await press(page, "Open");
  await hears(page, "Solvable: par 2");
  await press(page, "Insert");
  await hears(page, "Inserted level 2");
  assert.deepEqual(saved()[1].tiles, tiles);
});

const TILES = { kind: "tiles", width: 3, height: 3, tiles: [1, 2, 3, 4, 5, 6, 7, 0, 8] };

onPage("a board that was left unchanged, or is discarded, is no draft", async (page, t) => {
  await open(page, t, holding(TILES));
  const drafts = page.getByRole("button", { name: "1 draft" });
  await act(page, 1, "Arrange");
  await press(page, "Cancel");
  await card(page, 1).waitFor();
  assert.equal(await drafts.count(), 0);

  await act(page, 1, "Arrange");
  await clickCell(page, { x: 0, y: 2 });
  await clickCell(page, { x: 1, y: 2 });
  await hears(page, "Solvable: par 2");
  await press(page, "Cancel");
  await drafts.click();
  await press(page, "Discard");
  await press(page, "Close");
  await drafts.waitFor({ state: "hidden" });
  await page.reload();
  await card(page, 1).waitFor();
  assert.equal(await drafts.count(), 0);
});

onPage("a board is used instead of the level that it repeats", async (page, t) => {
  const { saved, old } = await open(page, t, (file) =>
    slidegen("edit", dirname(file), "--insert", "Ra../.##./b##./..c*", "--instead", "1"),
  );
  await act(page, 1, "Arrange");
  await hears(page, "Solvable");
  await drag(page, [
    { x: 1, y: 0 },
    { x: 2, y: 0 },
  ]);
  await hears(page, `Solvable: par ${old[0].par - 1}`);
  await press(page, "Insert");
  await hears(page, "repeats level 1");
  await press(page, "Use instead");
  await hears(page, "Replaced level 1");
  assert.deepEqual([saved().length, saved()[0].par], [6, old[0].par - 1]);
});

import type { Screen } from '../../scripts/driver/screen';

/** The names in the list box on screen, as far as it has drawn them. */
export const shownNames = (screen: Screen): Promise<string[]> =>
  screen.page.$$eval('[role=option] strong:not(.numeric)', (names) => names.map((name) => name.textContent ?? ''));

/** Clicks a company's row, and waits for its record. */
export async function openRecord(popup: Screen, name: string): Promise<void> {
  await popup.page.locator(`[role=option] strong::-p-text(${name})`).click();
  await popup.waitForText(/why the confidence is/i);
}

/** Opens a menu and picks the entry that starts with this text. */
export async function pickFromMenu(screen: Screen, menu: string, entry: string): Promise<void> {
  await screen.press(menu);
  await screen.page.locator(`[role=menu] ::-p-text(${entry})`).click();
}

/** How many rows each table of the extension's databases holds. Tables that are empty are left out. */
export function storedRows(screen: Screen): Promise<Record<string, number>> {
  return screen.page.evaluate(async () => {
    const result = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const counts: Record<string, number> = {};
    for (const { name = '' } of await indexedDB.databases()) {
      const database = await result(indexedDB.open(name));
      for (const table of database.objectStoreNames) {
        const rows = await result(database.transaction(table).objectStore(table).count());
        if (rows > 0) counts[table] = rows;
      }
      database.close();
    }
    return counts;
  });
}

// Reaching into the app's IndexedDB, as an older release or a damaged disk would.

/** A page of the app's origin on which the app does not run. */
export const openBlank = (page, site) => page.goto(`${site.url}LICENSE.txt`);

/** Opens the database at `version`, making any missing table, and puts each record as it is given. */
export function putRecords(page, version, tables) {
  const put = ([version, tables]) =>
    new Promise((resolve, reject) => {
      const request = indexedDB.open("kibitz", version);
      request.onerror = () => reject(request.error);
      request.onupgradeneeded = () =>
        Object.keys(tables).forEach((name) => request.result.objectStoreNames.contains(name) || request.result.createObjectStore(name));
      request.onsuccess = () => {
        const transaction = request.result.transaction(Object.keys(tables), "readwrite");
        for (const [name, rows] of Object.entries(tables)) {
          for (const [key, value] of Object.entries(rows)) transaction.objectStore(name).put(value, key);
        }
        transaction.oncomplete = () => resolve(request.result.close());
      };
    });
  return page.evaluate(put, [version, tables]);
}

export function keysOf(page, table) {
  const list = (table) =>
    new Promise((resolve) => {
      indexedDB.open("kibitz").onsuccess = ({ target: { result: database } }) => {
        database.transaction(table).objectStore(table).getAllKeys().onsuccess = ({ target }) => {
          database.close();
          resolve(target.result);
        };
      };
    });
  return page.evaluate(list, table);
}

const mapValues = (object, change) => Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

/** A backup's tables as the database holds them. */
export const asStored = (tables) => mapValues(tables, (rows) => mapValues(rows, (record) => JSON.stringify(record)));

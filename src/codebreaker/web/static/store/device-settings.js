// The theme, sound and vibration. theme.js also reads the stored theme, before the first paint.

import { StorageArea } from "./area.js";
import { parseRecord, writeRecord } from "./records.js";

/** @typedef {{theme: string, sound: boolean, vibration: boolean}} Chosen */

const NAME = "comforts";
const AT_FIRST = { theme: "auto", sound: false, vibration: false };
/** @param {unknown} value */
const isFlag = (value) => typeof value === "boolean";
/** @param {any} value */
const isTheme = (value) => ["auto", "light", "dark"].includes(value);
export const DEVICE_SETTINGS = {
  fields: { theme: isTheme, sound: isFlag, vibration: isFlag },
  isDated: true,
};

export class DeviceSettings {
  /** @param {Pick<Window, "localStorage">} browser */
  constructor(browser) {
    // The page's own store reports storage that is blocked.
    this.area = new StorageArea(() => browser.localStorage, { notify() {}, withdraw() {} });
  }

  /** @returns {Chosen} */
  read() {
    return parseRecord(this.area.get(NAME), DEVICE_SETTINGS).value ?? AT_FIRST;
  }

  /** Whether they were stored. @param {Chosen} chosen */
  write(chosen) {
    return this.area.put(NAME, writeRecord(chosen, DEVICE_SETTINGS));
  }

  /** Hears of changes made elsewhere. @param {() => void} listener */
  watch(listener) {
    this.area.watch(NAME, listener);
  }
}

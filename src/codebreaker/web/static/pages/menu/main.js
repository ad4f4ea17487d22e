// The masthead's menu, on every page.
import { DeviceSettings } from "../../store/device-settings.js";
import { readLanguage } from "../../ui/language.js";
import { setUpDeviceSettings } from "./device-settings.js";
import { setUpLanguage } from "./language.js";
import { setUpLinks } from "./links.js";
import { setUpPasting } from "./pasting.js";

function main() {
  readLanguage();
  setUpLanguage();
  const settings = new DeviceSettings(window);
  setUpLinks();
  setUpPasting();
  setUpDeviceSettings(settings);
  addEventListener("storage", ({ key }) => settings.area.announce(key));
  addEventListener("pageshow", (event) => event.persisted && settings.area.announce(null));
}

main();

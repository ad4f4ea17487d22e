// What every page has: the masthead's menu, and in an export the keeping of it for offline use.
import { DeviceSettings } from "../../store/device-settings.js";
import { readLanguage } from "../../ui/language.js";
import { keepForOffline } from "../offline.js";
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
  const offline = document.getElementById("offline");
  if (offline) keepForOffline(offline, settings.area);
  addEventListener("storage", ({ key }) => settings.area.announce(key));
  addEventListener("pageshow", (event) => event.persisted && settings.area.announce(null));
}

main();

// The masthead's menu, on every page.
import { DeviceSettings } from "../../store/device-settings.js";
import { setUpDeviceSettings } from "./device-settings.js";
import { setUpLinks } from "./links.js";
import { setUpPasting } from "./pasting.js";

function main() {
  const settings = new DeviceSettings(window);
  setUpLinks();
  setUpPasting();
  setUpDeviceSettings(settings);
  addEventListener("storage", ({ key }) => settings.area.announce(key));
  addEventListener("pageshow", (event) => event.persisted && settings.area.announce(null));
}

main();

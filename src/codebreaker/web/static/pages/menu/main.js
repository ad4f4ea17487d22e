// The masthead's menu, on every page. It runs before the first paint, so that the theme never flashes.
import { DeviceSettings } from "../../store/device-settings.js";
import { setUpDeviceSettings, showTheme } from "./device-settings.js";
import { setUpLinks } from "./links.js";

function main() {
  const settings = new DeviceSettings(window);
  showTheme(settings.read().theme);
  addEventListener("DOMContentLoaded", () => {
    setUpLinks();
    setUpDeviceSettings(settings);
  });
  addEventListener("storage", ({ key }) => settings.area.announce(key));
  addEventListener("pageshow", (event) => event.persisted && settings.area.announce(null));
}

main();

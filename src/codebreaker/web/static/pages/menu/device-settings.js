// The dialog for the theme, sound and vibration.
/** @import {DeviceSettings} from "../../store/device-settings.js" */
import { unsaved } from "../../store/area.js";
import { byId, onPress } from "../../ui/dom.js";
import { closeMenu } from "./links.js";

/** theme.js listens for this. @param {string} theme */
const showTheme = (theme) => dispatchEvent(new CustomEvent("themechange", { detail: theme }));

/** @param {DeviceSettings} settings */
export function setUpDeviceSettings(settings) {
  const dialog = byId("device-settings", HTMLDialogElement);
  const form = /** @type {HTMLFormElement} */ (dialog.firstElementChild);
  const { theme, sound, vibration } = form;

  function draw() {
    ({ theme: theme.value, sound: sound.checked, vibration: vibration.checked } = settings.read());
    showTheme(theme.value);
  }

  form.addEventListener("change", () => {
    const chosen = { theme: theme.value, sound: sound.checked, vibration: vibration.checked };
    byId("device-settings-unsaved").textContent = settings.write(chosen) ? "" : unsaved();
    showTheme(theme.value);
  });
  onPress("open-device-settings", () => {
    closeMenu();
    dialog.showModal();
  });
  vibration.parentElement.hidden = !("vibrate" in navigator);
  settings.watch(draw);
  draw();
}

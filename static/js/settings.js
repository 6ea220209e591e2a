// Switches that belong to this browser, such as the dice sound.

export const isOn = (setting) => localStorage.getItem(setting) === "on";

export function showSettings(root) {
  for (const box of root.querySelectorAll("[data-setting]")) box.checked = isOn(box.dataset.setting);
}

document.addEventListener("change", ({ target }) => {
  if (target.dataset.setting) localStorage.setItem(target.dataset.setting, target.checked ? "on" : "");
});

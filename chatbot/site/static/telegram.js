// What a launch inside Telegram adds. The page works fully without Telegram's script.

const SCRIPT = "https://telegram.org/js/telegram-web-app.js";
const COLOURS = {
  bg_color: "--ground",
  secondary_bg_color: "--raised",
  text_color: "--ink",
  button_color: "--accent",
  button_text_color: "--accent-ink",
};

const app = () => /** @type {any} */ (window).Telegram?.WebApp;
let wantsBackButton = false;

/** @param {URLSearchParams} launch @param {() => unknown} onBack */
export function startInTelegram(launch, onBack) {
  applyTheme(parsed(launch.get("tgWebAppThemeParams")));
  const script = document.createElement("script");
  script.src = SCRIPT;
  script.async = true;
  script.addEventListener("load", () => {
    app()?.ready();
    app()?.expand();
    app()?.onEvent("themeChanged", () => applyTheme(app().themeParams));
    if (app()?.isVersionAtLeast("6.1")) app().BackButton.onClick(onBack);
    showBackButton(wantsBackButton);
    // Keys and reminders go to the private chat, which a player in a group may never have opened.
    const mayWrite = app()?.initDataUnsafe?.user?.allows_write_to_pm;
    if (!mayWrite && app()?.isVersionAtLeast("6.9")) app().requestWriteAccess();
  });
  document.head.append(script);
}

/** Without this button, Android's Back closes the Mini App. @param {boolean} isWanted */
export function showBackButton(isWanted) {
  wantsBackButton = isWanted;
  if (app()?.isVersionAtLeast("6.1")) app().BackButton[isWanted ? "show" : "hide"]();
}

/** @param {boolean} isRefusal */
export function buzz(isRefusal) {
  if (!app()?.isVersionAtLeast("6.1")) return;
  if (isRefusal) app().HapticFeedback.notificationOccurred("error");
  else app().HapticFeedback.impactOccurred("light");
}

/** @param {Record<string, string>} theme */
function applyTheme(theme) {
  const root = document.documentElement;
  const isColour = (/** @type {string} */ name) => /^#[0-9a-f]{6}$/i.test(theme[name]);
  for (const [name, property] of Object.entries(COLOURS)) {
    if (isColour(name)) root.style.setProperty(property, theme[name]);
  }
  if (isColour("bg_color")) {
    const [red, green, blue] = (theme.bg_color.match(/\w\w/g) ?? []).map((part) => parseInt(part, 16));
    root.dataset.theme = 0.3 * red + 0.59 * green + 0.11 * blue < 128 ? "dark" : "light";
  }
}

/** @param {string | null} json */
function parsed(json) {
  try {
    return JSON.parse(json ?? "") ?? {};
  } catch {
    return {};
  }
}

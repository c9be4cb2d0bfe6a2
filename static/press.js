// Clicks on things that playback keeps replacing.

const SLIP = 8;

/**
 * Calls `act(element, event)` for a click on a match of `selector`. A browser drops the click if
 * the element is replaced while the button is down, so then the release stands in for it.
 */
export function onPress(container, selector, act) {
  let press = null;
  container.addEventListener("mousedown", ({ button, target, x, y }) => {
    press = button === 0 ? { element: target.closest(selector), x, y } : null;
  });
  document.addEventListener("mouseup", (event) => {
    const { element, x, y } = press ?? {};
    press = null;
    if (element && !element.isConnected && Math.hypot(event.x - x, event.y - y) < SLIP) {
      act(element, event);
    }
  });
  container.addEventListener("click", (event) => {
    const element = event.target.closest(selector);
    if (element) act(element, event);
  });
}

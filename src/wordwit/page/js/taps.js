// A double tap counts once: its second half would land on whatever the first has put there.

const DOUBLE_MS = 400;
const FINGER_PX = 32;
const CONTROLS = "button, a, label, summary, dialog";

export function followsAtOnce(event, earlier) {
  return Boolean(earlier) && event.timeStamp - earlier.timeStamp < DOUBLE_MS;
}

/** A button that is meant to be tapped twice running, such as a letter, has `data-repeats`. */
export function ignoreSecondTaps() {
  let first, firstControl;
  const hear = (event) => {
    if (!event.detail) return; // it came from the keyboard
    const control = event.target.closest(CONTROLS);
    const again = control && followsAtOnce(event, first) && hitsAgain(event, first, control);
    if (again && !repeats(control, firstControl)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      [first, firstControl] = [event, control];
    }
  };
  addEventListener("click", hear, { capture: true });
}

function hitsAgain(event, { clientX: x, clientY: y }, control) {
  const near = Math.hypot(event.clientX - x, event.clientY - y) < FINGER_PX;
  return near && document.elementFromPoint(x, y)?.closest(CONTROLS) === control;
}

function repeats(control, earlier) {
  const { key } = control.dataset;
  const same = control === earlier || (key !== undefined && key === earlier?.dataset.key);
  return same && control.matches("[data-repeats], label, summary");
}

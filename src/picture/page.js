// Shows one position of the line at a time, with its answer or without.

/** @type {HTMLElement[]} */
const frames = [...document.querySelectorAll("section")];
/** @type {Element[]} */
const steps = [...document.querySelectorAll("#line button")];
/** @type {number} */
let shown = 0;

/** @type {(index: number) => void} */
const show = (index) => {
  shown = Math.max(0, Math.min(frames.length - 1, index));
  frames.forEach((frame, at) => (frame.hidden = at !== shown));
  steps.forEach((step) => step.removeAttribute("aria-current"));
  steps[shown].setAttribute("aria-current", "step");
  steps[shown].scrollIntoView({ block: "nearest", inline: "nearest" });
  document.querySelector("#back")?.toggleAttribute("disabled", shown === 0);
  document.querySelector("#next")?.toggleAttribute("disabled", shown === frames.length - 1);
};

/** @type {() => boolean} */
const toggleAnswer = () => document.body.classList.toggle("quiz");

document.querySelector("#toggle")?.addEventListener("click", toggleAnswer);
steps.forEach((step, at) => step.addEventListener("click", () => show(at)));
document.querySelector("#back")?.addEventListener("click", () => show(shown - 1));
document.querySelector("#next")?.addEventListener("click", () => show(shown + 1));
document.addEventListener("keydown", (event) => {
  // A presenter's remote sends the page keys.
  const step = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 }[event.key];
  if (step && !event.altKey) {
    event.preventDefault();
    show(shown + step);
  } else if (event.key.toLowerCase() === "a" && !event.ctrlKey && !event.metaKey) {
    toggleAnswer();
  }
});
document.querySelector("nav")?.removeAttribute("hidden");
show(0);

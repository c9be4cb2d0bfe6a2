// P goes through the phases of a step.

import { addKey } from "./keys.js";
import { form, interrupt, seek, step } from "./player.js";

const phases = JSON.parse(form.dataset.phases);

addKey("KeyP", () => {
  if (!phases.length || step() === 0) return;
  interrupt();
  // After the last phase comes the whole step.
  seek({ phase: phases[phases.indexOf(form.elements.phase.value) + 1] ?? "" });
});

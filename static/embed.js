import "./cells.js";
import "./keys.js";
import "./phases.js";
import "./playback.js";
import "./scrolling.js";

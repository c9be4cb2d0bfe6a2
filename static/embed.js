import "./cells.js";
import "./keys.js";
import "./playback.js";

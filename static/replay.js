import "./address.js";
import "./embed.js";
import "./navigator.js";
import "./share.js";

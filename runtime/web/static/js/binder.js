// The page of a set in the binder.

import "./deals.js";
import "./zoom.js";

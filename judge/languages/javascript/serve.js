'use strict';
// Starts server.js from the bundle that prepare.js made of it.

require('./bundles').loadBundle('server', require);

'use strict';
// Starts server.js from the bundle that prepare.js made of it.
// The flags in language.json spare V8 a rehash for each context, and an early collection.

require('./bundles').loadBundle('server', require);

self.addEventListener('install', (event) => event.waitUntil(caches.open('bare').then((cache) => cache.add('./'))));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('fetch', (event) => event.respondWith(caches.match('./')));

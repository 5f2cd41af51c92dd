// Package cache has caches that are bounded in their number of values and in age.
package cache

import (
	"time"

	"github.com/jellydator/ttlcache/v3"
)

// StoredFor is how long a copy of something in the database may be kept. Another process can change the original.
const StoredFor = time.Minute

// A Cache is safe for concurrent use. When it is full, the value that was used longest ago goes.
type Cache[K comparable, V any] struct{ items *ttlcache.Cache[K, V] }

// New returns a cache of at most size values. Each lasts for maxAge after it was added, however often it is read.
func New[K comparable, V any](size int, maxAge time.Duration) Cache[K, V] {
	return Cache[K, V]{ttlcache.New(
		ttlcache.WithCapacity[K, V](uint64(size)),
		ttlcache.WithTTL[K, V](maxAge),
		ttlcache.WithDisableTouchOnHit[K, V](),
	)}
}

// Get returns the zero value for a key that it does not know.
func (c Cache[K, V]) Get(key K) (value V, known bool) {
	item := c.items.Get(key)
	if item == nil {
		return value, false
	}
	return item.Value(), true
}

// Add stores a value, in place of any with that key. It also frees those that have expired, which the library
// would keep until they are crowded out.
func (c Cache[K, V]) Add(key K, value V) {
	c.items.DeleteExpired()
	c.items.Set(key, value, ttlcache.DefaultTTL)
}

// Remove forgets a key.
func (c Cache[K, V]) Remove(key K) { c.items.Delete(key) }

// Clear forgets all keys.
func (c Cache[K, V]) Clear() { c.items.DeleteAll() }

package canvas

import (
	"bytes"
	"encoding/binary"
	"hash/adler32"
	"hash/maphash"
	"io"
	"sync"
	"time"

	"github.com/jellydator/ttlcache/v3"
	"github.com/klauspost/compress/flate"
)

// A band is some rows of a picture, compressed without reference to any others.
type band struct {
	deflated []byte
	length   int    // before compressing
	checksum uint32 // Adler-32, before compressing
}

const (
	cacheBytes = 4 << 20
	// entryBytes is about what the cache needs to keep track of one band.
	entryBytes = 320
	// A band that no picture has had for so long belongs to a position that play has left.
	cacheAge = 10 * time.Minute
)

// The cache is by a hash of what a band shows. Its seed is secret, so nobody can aim at a collision, and
// with a few thousand entries, chance gives one in some 10^15 lookups.
var (
	seed  = maphash.MakeSeed()
	cache = ttlcache.New(
		ttlcache.WithTTL[uint64, band](cacheAge),
		ttlcache.WithMaxCost(cacheBytes, func(item ttlcache.CostItem[uint64, band]) uint64 {
			return uint64(entryBytes + cap(item.Value.deflated))
		}),
	)
)

// A compressor's tables are too large to allocate for each band.
var compressors = sync.Pool{New: func() any {
	writer, _ := flate.NewWriter(nil, flate.BestSpeed) // The level is valid.
	return &compressor{writer: writer}
}}

type compressor struct {
	writer *flate.Writer
	output bytes.Buffer
}

func cachedBand(key uint64, create func() band) band {
	if cached := cache.Get(key); cached != nil {
		return cached.Value()
	}
	fresh := create()
	cache.DeleteExpired()
	cache.Set(key, fresh, ttlcache.DefaultTTL)
	return fresh
}

// compress moves each row's spare byte from behind it to before it.
func compress(rows []byte) band {
	c := compressors.Get().(*compressor)
	defer compressors.Put(c)
	c.output.Reset()
	c.writer.Reset(&c.output)
	checksum := adler32.New()
	both := io.MultiWriter(c.writer, checksum)
	// A buffer and a hash take any write.
	_, _ = both.Write([]byte{0})
	_, _ = both.Write(rows[:len(rows)-1])
	_ = c.writer.Flush() // Unlike Close, this ends on a whole byte and lets the stream go on.
	return band{deflated: bytes.Clone(c.output.Bytes()), length: len(rows), checksum: checksum.Sum32()}
}

// join returns the parts of one zlib stream (RFC 1950) that holds the bands.
func join(bands []band) [][]byte {
	const header, emptyLastBlock = "\x78\x01", "\x03\x00"
	parts, checksum := [][]byte{[]byte(header)}, adler32.Checksum(nil)
	for _, b := range bands {
		parts, checksum = append(parts, b.deflated), b.checksumAfter(checksum)
	}
	return append(parts, binary.BigEndian.AppendUint32([]byte(emptyLastBlock), checksum))
}

// checksumAfter returns the checksum of some earlier bytes and the band together.
//
// The low half of an Adler-32 is one plus the bytes so far, and the high half adds up the low half after each byte.
// So the earlier bytes raise the band's low half by their sum, and its high half by that sum for each of its bytes.
func (b band) checksumAfter(earlier uint32) uint32 {
	const modulus = 65521
	sum := uint64(earlier&0xffff) + modulus - 1
	low := (uint64(b.checksum&0xffff) + sum) % modulus
	high := (uint64(earlier>>16) + uint64(b.checksum>>16) + sum*uint64(b.length)) % modulus
	return uint32(high<<16 | low)
}

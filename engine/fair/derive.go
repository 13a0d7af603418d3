package fair

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"strconv"
)

// MaxNonce is the largest nonce that a JSON number holds exactly.
const MaxNonce = 1<<53 - 1

// Digest is the HMAC-SHA256 from which a round's result is read.
type Digest [sha256.Size]byte

// String gives the digest in hex.
func (d Digest) String() string { return hex.EncodeToString(d[:]) }

// U is the first four bytes, big-endian.
func (d Digest) U() uint32 { return binary.BigEndian.Uint32(d[:]) }

// Index scales the digest to a number from 0 to segments-1.
func (d Digest) Index(segments int) int { return int(uint64(d.U()) * uint64(segments) >> 32) }

// Pair derives the digests of one pair of seeds, reusing its keyed state.
// It serves one goroutine.
type Pair struct {
	inner, outer *midstate
	suffix       []byte
}

// NewPair keys a derivation. Any text serves as either seed.
func NewPair(serverSeed, clientSeed string) *Pair {
	return &Pair{
		inner: newMidstate(append(hmacPad(serverSeed, 0x36), clientSeed...)),
		outer: newMidstate(hmacPad(serverSeed, 0x5c)),
	}
}

// Digest is the HMAC of "clientSeed:nonce:0" under the server seed.
func (p *Pair) Digest(nonce uint64) Digest {
	p.suffix = append(strconv.AppendUint(append(p.suffix[:0], ':'), nonce, 10), ":0"...)
	return Digest(p.outer.sum(p.inner.sum(p.suffix)))
}

// Index is the result of one round on a wheel of so many segments.
func Index(serverSeed, clientSeed string, nonce uint64, segments int) int {
	return NewPair(serverSeed, clientSeed).Digest(nonce).Index(segments)
}

// Derivation is each value on the way from the seeds to the result.
type Derivation struct {
	Message string  // what the server seed keys: "clientSeed:nonce:0"
	Digest  Digest  // its HMAC-SHA256
	U       uint32  // the digest's first four bytes
	Float   float64 // U / 2^32
	Index   int     // floor(Float * segments)
}

// Steps works a round out as Index does and keeps the working.
func Steps(serverSeed, clientSeed string, nonce uint64, segments int) Derivation {
	pair := NewPair(serverSeed, clientSeed)
	digest := pair.Digest(nonce)
	return Derivation{
		Message: clientSeed + string(pair.suffix),
		Digest:  digest,
		U:       digest.U(),
		Float:   float64(digest.U()) / (1 << 32),
		Index:   digest.Index(segments),
	}
}

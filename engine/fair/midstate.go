package fair

import (
	"crypto/sha256"
	"encoding"
	"encoding/binary"
	"io"
)

// midstate hashes many texts that begin alike. crypto/hmac spends as long on
// copying and padding as on hashing when a message is this short, and rngtest
// needs billions of them. So the common blocks are hashed once, the padding is
// kept between texts, and the sum is read straight from the hash's state.
type midstate struct {
	hash   resumable
	saved  []byte // the state after the prefix's whole blocks
	done   int    // their length
	kept   int    // the length of the rest of the prefix
	suffix int    // the length of suffix for which blocks is padded
	blocks []byte // the rest of the prefix, a suffix and SHA-256's padding
	state  []byte
}

// resumable is a hash whose state can be saved. SHA-256's methods fail only on
// a state that it did not write, so their errors are dropped below.
type resumable interface {
	io.Writer
	encoding.BinaryAppender
	encoding.BinaryUnmarshaler
}

// stateSum is where SHA-256's eight words start in its marshalled state.
const stateSum = len("sha\x03")

func newMidstate(prefix []byte) *midstate {
	m := &midstate{hash: sha256.New().(resumable), kept: len(prefix) % sha256.BlockSize}
	m.done = len(prefix) - m.kept
	_, _ = m.hash.Write(prefix[:m.done])
	m.saved, _ = m.hash.AppendBinary(nil)
	m.blocks = append(make([]byte, 0, 2*sha256.BlockSize), prefix[m.done:]...)
	m.pad(0)
	return m
}

// pad makes room for a suffix and ends the text as FIPS 180-4 says: a one bit,
// zeros, and the length in bits, to fill a block.
func (m *midstate) pad(suffix int) {
	m.suffix = suffix
	m.blocks = append(append(m.blocks[:m.kept], make([]byte, suffix)...), 0x80)
	m.blocks = append(m.blocks, make([]byte, -(len(m.blocks)+8)&(sha256.BlockSize-1))...)
	m.blocks = binary.BigEndian.AppendUint64(m.blocks, 8*uint64(m.done+m.kept+suffix))
}

// sum is the SHA-256 of the prefix and suffix. It is good until the next call.
func (m *midstate) sum(suffix []byte) []byte {
	if len(suffix) != m.suffix {
		m.pad(len(suffix))
	}
	copy(m.blocks[m.kept:], suffix)
	_ = m.hash.UnmarshalBinary(m.saved)
	_, _ = m.hash.Write(m.blocks)
	m.state, _ = m.hash.AppendBinary(m.state[:0])
	return m.state[stateSum : stateSum+sha256.Size]
}

// hmacPad is HMAC's first block: the key, XORed with a constant (RFC 2104).
func hmacPad(key string, constant byte) []byte {
	pad := make([]byte, sha256.BlockSize)
	if len(key) > sha256.BlockSize {
		sum := sha256.Sum256([]byte(key))
		key = string(sum[:])
	}
	copy(pad, key)
	for i := range pad {
		pad[i] ^= constant
	}
	return pad
}

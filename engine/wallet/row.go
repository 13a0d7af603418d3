package wallet

import (
	"crypto/ed25519"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"

	"roulette/engine/books"
)

// Hash covers an entry and, through the one before, the whole journal up to it.
type Hash [sha256.Size]byte

// Signature is the table key's signature of a Hash.
type Signature [ed25519.SignatureSize]byte

func (h Hash) String() string      { return hex.EncodeToString(h[:]) }
func (s Signature) String() string { return hex.EncodeToString(s[:]) }

// MarshalText writes lowercase hex.
func (h Hash) MarshalText() ([]byte, error) { return []byte(h.String()), nil }

// MarshalText writes lowercase hex.
func (s Signature) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads hex.
func (h *Hash) UnmarshalText(text []byte) error { return fromHex(h[:], text) }

// UnmarshalText reads hex.
func (s *Signature) UnmarshalText(text []byte) error { return fromHex(s[:], text) }

func fromHex(into, text []byte) error {
	if len(text) != 2*len(into) {
		return fmt.Errorf("%d hex digits are needed, not %d", 2*len(into), len(text))
	}
	_, err := hex.Decode(into, text)
	return err
}

// Head is the journal's signed hash as of one entry. Whoever keeps one can
// later tell if the journal was cut short or rewritten.
type Head struct {
	Seq       books.Seq `json:"entry"`
	Hash      Hash      `json:"hash"`
	Signature Signature `json:"signature"`
}

// Text writes ENTRY:HASH:SIGNATURE, which an audit finds in a report of any form.
func (h Head) Text() string { return fmt.Sprintf("%d:%s:%s", h.Seq, h.Hash, h.Signature) }

// signed begins with words that no JSON record does, so that a signature of
// one can never pass for the other.
func (h Head) signed() []byte {
	return append(binary.BigEndian.AppendUint64([]byte("roulette journal\x00"), uint64(h.Seq)), h.Hash[:]...)
}

// SignedBy reports whether the head was signed by that public key, given in hex.
func (h Head) SignedBy(signer string) bool {
	var key [ed25519.PublicKeySize]byte
	return fromHex(key[:], []byte(signer)) == nil && ed25519.Verify(key[:], h.signed(), h.Signature[:])
}

// Row is an entry as it is stored.
type Row struct {
	Head
	At       books.Millis
	Kind     books.Kind
	Key      string
	Request  string
	Actor    string
	Round    books.RoundNumber
	Body     []byte
	Postings []byte
}

// Sum computes the hash that the row must have if it follows previous. It
// covers the signature before too, so checking the last signature vouches for all.
func (r *Row) Sum(previous Head) Hash {
	text := make([]byte, 0, 256)
	text = append(append(text, previous.Hash[:]...), previous.Signature[:]...)
	for _, n := range [...]int64{int64(r.Seq), int64(r.At), int64(r.Round), int64(len(r.Body)), int64(len(r.Postings))} {
		text = binary.BigEndian.AppendUint64(text, uint64(n))
	}
	for _, s := range [...]string{string(r.Kind), r.Key, r.Request, r.Actor} {
		text = append(binary.BigEndian.AppendUint64(text, uint64(len(s))), s...)
	}
	sum := sha256.New()
	sum.Write(text)
	sum.Write(r.Body)
	sum.Write(r.Postings)
	return Hash(sum.Sum(text[:0]))
}

// Seal hashes and signs the row as the one after previous.
func (r *Row) Seal(previous Head, key ed25519.PrivateKey) {
	r.Hash = r.Sum(previous)
	r.Signature = Signature(ed25519.Sign(key, r.signed()))
}

// Follows checks the row's place and hash against the entry before it.
func (r *Row) Follows(previous Head) error {
	if r.Seq != previous.Seq+1 {
		return &EntryError{previous.Seq + 1, fmt.Errorf("it is missing: entry %d follows entry %d", r.Seq, previous.Seq)}
	}
	if r.Hash != r.Sum(previous) {
		return &EntryError{r.Seq, errHash}
	}
	return nil
}

// Entry decodes the row.
func (r *Row) Entry() (*books.Entry, error) {
	body, err := books.DecodeBody(r.Kind, r.Body)
	if err != nil {
		return nil, &EntryError{r.Seq, err}
	}
	postings, err := books.DecodePostings(r.Postings)
	if err != nil {
		return nil, &EntryError{r.Seq, err}
	}
	return &books.Entry{Seq: r.Seq, At: r.At, Key: r.Key, Request: r.Request, Actor: r.Actor, Round: r.Round, Body: body, Postings: postings}, nil
}
